"""A socket that comes through a tunnel which rewrites `Host`."""

import pytest

from tests.server.client import Seat


@pytest.mark.parametrize(
    ("forwarded", "origin", "error"),
    [
        ("den.example", "https://den.example", None),
        ("Den.Example, inner.example", "https://den.example", None),
        ("den.example", "https://elsewhere.example", "wrong_origin"),
        (",", "null", "wrong_origin"),
    ],
)
def test_the_origin_must_be_the_forwarded_host(http, forwarded, origin, error):
    headers = {"X-Forwarded-Host": forwarded}
    with Seat.host(http).socket(origin=origin, additional_headers=headers) as page:
        assert page.next("refused", "state").get("error") == error
