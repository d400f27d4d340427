"""The listening socket, and the address to give to friends."""

import errno
import ipaddress
import socket


class CannotListen(Exception):
    """The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            advice = "is the game running already? Stop it, or choose another with --port"
            raise CannotListen(f"port {port} is taken: {advice}") from None
        raise CannotListen(f"can't listen on {host}, port {port}: {fault.strerror}") from None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def host_for_others(bound: str) -> str | None:
    """Where other devices can reach a server that is bound to this address, if they can."""
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        return _home_network_address()
    return None if address.is_loopback else bound


def _home_network_address() -> str | None:
    # Connecting a datagram socket sends nothing: it only asks the system which address it would
    # use. A route to the multicast range exists also on a network without internet.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("224.0.0.1", 9))
            found = [probe.getsockname()[0]]
        except OSError:
            found = _addresses_by_name()
    return next((host for host in found if _reaches_others(host)), None)


def _addresses_by_name() -> list[str]:
    try:
        return socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return []


def _reaches_others(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return not (address.is_loopback or address.is_unspecified)
