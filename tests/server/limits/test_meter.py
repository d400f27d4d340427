import pytest

from emerald_skulls.server.limits.meter import MOST_KEYS, Meter, Rate
from emerald_skulls.server.limits.rates import address_of


def allowed(meter, now, tries=100, key="ada"):
    return sum(not meter.take(key, now) for _ in range(tries))


def test_a_burst_is_followed_by_the_steady_rate_and_rest_saves_up_only_one_burst():
    meter = Meter(Rate(at_once=8, each_second=2))
    assert [allowed(meter, now) for now in (0, 0.25, 0.5, 2.5, 1000)] == [8, 0, 1, 4, 8]


def test_the_wait_is_until_the_next_one_is_allowed():
    meter = Meter(Rate(8, 2))
    allowed(meter, 0)
    assert (meter.wait("ada", 0.125), meter.wait("bo", 0.125)) == (0.375, 0)


@pytest.mark.parametrize(("scale", "burst"), [(2, 16), (0.25, 2), (0.001, 1), (0, 100)])
def test_a_scale_multiplies_the_burst_but_always_lets_one_through(scale, burst):
    assert allowed(Meter(Rate(8, 2), scale), 0) == burst


def test_a_meter_forgets_its_quietest_keys_rather_than_grow():
    meter = Meter(Rate(1, 1))
    for key in range(2 * MOST_KEYS):
        meter.charge(key, 0)
        meter.charge("busy", 0)
    assert len(meter) == MOST_KEYS
    assert meter.wait("busy", 0) == 2 * MOST_KEYS


def test_an_ipv6_network_is_one_address_and_mapped_ipv4_addresses_are_not():
    hosts = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.2"]
    assert [address_of({"client": (host, 1)}) for host in hosts] == [
        "2001:db8::/64",
        "2001:db8::/64",
        "2001:db8:0:1::/64",
        "192.0.2.1",
        "192.0.2.2",
    ]
