"""The listening socket, and the address to give to friends."""

import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

UNREAD_FOR_MS = 30_000
PORTS_TO_TRY = 20

_HOME_NETWORKS = [
    ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
_VPN_NETWORKS = [ipaddress.ip_network(block) for block in ("198.18.0.0/15", "100.64.0.0/10")]
_NOWHERE = ("192.0.2.1", 9)
"""An address that is reserved for documentation, so only the default route leads to it."""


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


def listen_from(host: str, first_port: int) -> socket.socket:
    """Listen on the first free port from this one up, or else on any.

    Browsers keep seats by port, so the same port should come up each time.
    """
    for port in range(first_port, min(first_port + PORTS_TO_TRY, 65536)):
        if not _is_taken_on_localhost(port):
            with suppress(CannotListen):
                return listen(host, port)
    return listen(host, 0)


def _is_taken_on_localhost(port: int) -> bool:
    """Whether `localhost` would lead to another program, even if we can listen on this port."""
    for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")):
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as fault:
            if fault.errno == errno.EADDRINUSE:
                return True
    return False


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


def urls_for_others(bound: str, port: int) -> tuple[str, ...]:
    """Where other devices may reach a server that is bound to this address, likeliest first."""
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        hosts = likeliest_first(_own_addresses(), _default_route_address())
    else:
        hosts = [] if address.is_loopback else [bound]
    return tuple(url(host, port) for host in hosts)


def likeliest_first(addresses: Iterable[str], default_route: str | None) -> list[str]:
    """Sort addresses by how likely it is that phones on the same Wi-Fi reach them.

    The default route's comes first, unless a VPN has taken the route. After it, home routers
    mostly hand out 192.168.x.x, while containers and VPNs tend to use the other ranges.
    """

    def rank(host: str) -> int:
        address = ipaddress.ip_address(host)
        if host == default_route and not any(address in network for network in _VPN_NETWORKS):
            return -1
        within = [address in network for network in _HOME_NETWORKS]
        return [*within, True].index(True)

    return sorted(filter(_reaches_others, dict.fromkeys(addresses)), key=rank)


def _default_route_address() -> str | None:
    """Our address on the default route. Connecting a UDP socket picks it, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses. IPv6 ones are too long for people to type."""
    adapters = ifaddr.get_adapters()
    return [own.ip for adapter in adapters for own in adapter.ips if isinstance(own.ip, str)]


def _reaches_others(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return not (address.is_loopback or address.is_link_local)
