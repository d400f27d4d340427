"""The listening socket, and the address to give to friends."""

import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

UNREAD_FOR_MS = 30_000

_HOME_NETWORKS = [
    ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


class CannotListen(Exception):
    """The port can't be opened. The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            advice = "is the game running already? Stop it, or choose another with --port"
            raise CannotListen(f"port {port} is taken: {advice}") from None
        raise CannotListen(f"can't listen on {host}, port {port}: {fault.strerror}") from None
    # Drop a peer that stops reading, or it would keep its connection and our buffers for ever.
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_FOR_MS)
    return listener


def public_address(typed: str) -> str:
    """Check `--address`, and end it with a slash. Raises `ValueError`."""
    is_plain = re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", typed, re.ASCII)
    if not is_plain or not urlsplit(typed).hostname:
        raise ValueError(f"--address must look like https://example.org/skulls/, not {typed!r}")
    return typed.rstrip("/") + "/"


def networks(typed: str) -> tuple[str, ...]:
    """Parse `--trusted-proxy`: addresses and networks, with commas between. Raises `ValueError`."""
    try:
        return tuple(str(ipaddress.ip_network(each)) for each in typed.replace(",", " ").split())
    except ValueError:
        message = f"--trusted-proxy must look like 127.0.0.1 or 10.0.0.0/8,::1, not {typed!r}"
        raise ValueError(message) from None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def host_for_others(bound: str) -> str | None:
    """Where other devices can reach a server that is bound to this address, if they can."""
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        return likeliest_home_address(_own_addresses())
    return None if address.is_loopback else bound


def likeliest_home_address(addresses: Iterable[str]) -> str | None:
    """Pick the address that phones on the same Wi-Fi most likely reach.

    Home routers mostly hand out 192.168.x.x. Containers and VPNs tend to use the other ranges.
    """

    def rank(host: str) -> int:
        address = ipaddress.ip_address(host)
        within = [address in network for network in _HOME_NETWORKS]
        return [*within, True].index(True)

    usable = (host for host in addresses if _reaches_others(host))
    return min(usable, key=rank, default=None)


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses. IPv6 ones are too long for people to type."""
    adapters = ifaddr.get_adapters()
    return [own.ip for adapter in adapters for own in adapter.ips if isinstance(own.ip, str)]


def _reaches_others(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return not (address.is_loopback or address.is_link_local)
