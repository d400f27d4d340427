"""Which port the server takes, and which addresses it invites to."""

import socket

import pytest

from emerald_skulls.server import network

WIFI, VIRTUAL_MACHINE, CONTAINERS, VPN = "10.0.0.23", "192.168.56.1", "172.17.0.1", "198.18.0.1"


def test_a_server_bound_to_one_address_invites_to_that_address():
    assert network.urls_for_others("192.0.2.7", 80) == ("http://192.0.2.7:80/",)
    assert network.urls_for_others("::1", 80) == ()


@pytest.mark.parametrize("default_route", [None, VPN])
def test_the_home_network_is_preferred_to_containers_and_tunnels(default_route):
    found = ["127.0.0.1", VPN, CONTAINERS, "192.168.1.20", "169.254.3.3"]
    assert network.likeliest_first(found, default_route) == ["192.168.1.20", CONTAINERS, VPN]
    assert network.likeliest_first(["127.0.0.1", "169.254.3.3"], default_route) == []


class RouteProbe:
    """Stands in for a UDP socket. It has no way to send, so an attempt fails the test."""

    def __init__(self, route):
        self._route = route

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        pass

    def connect(self, address):
        if self._route is None:
            raise OSError("Network is unreachable")

    def getsockname(self):
        return self._route, 50000


@pytest.mark.parametrize(
    ("route", "expected"), [(WIFI, [WIFI, VIRTUAL_MACHINE]), (None, [VIRTUAL_MACHINE, WIFI])]
)
def test_the_default_route_comes_first_and_the_others_are_on_offer(monkeypatch, route, expected):
    def udp_only(family, kind):
        assert kind == socket.SOCK_DGRAM
        return RouteProbe(route)

    monkeypatch.setattr(network, "_own_addresses", lambda: [VIRTUAL_MACHINE, WIFI])
    monkeypatch.setattr(socket, "socket", udp_only)
    assert network.urls_for_others("0.0.0.0", 80) == tuple(f"http://{ip}:80/" for ip in expected)


def test_a_port_that_another_program_has_on_localhost_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        # Linux would let these two addresses share the port, as other systems do with 0.0.0.0.
        with network.listen_from("127.0.0.2", busy) as listener:
            assert busy < listener.getsockname()[1] < busy + network.PORTS_TO_TRY
