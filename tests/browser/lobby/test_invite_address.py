"""The host chooses where invitations lead: another of the computer's addresses, or a tunnel."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast
from tests.browser.visitor import HOME_NETWORK
from tests.caddy import running_caddy
from tests.ports import free_port

# Tunnels either keep the Host header, or put the local one there and pass on X-Forwarded-Host.
TUNNEL = """PUBLIC, {$DOMAIN} {
    reverse_proxy {$GAME} {
        header_up Host HOST
    }
}
"""


def type_address(page, typed):
    page.fill(".invite-address input", typed)
    page.press(".invite-address input", "Enter")


def expect_invite(visitor, base):
    expect(visitor.page.locator("#invite-link")).to_have_value(f"{base}#/t/{visitor.code}")
    picture = visitor.page.locator(".invite-qr")
    assert picture.get_attribute("src").endswith(quote(base, safe=""))
    picture.evaluate("image => image.decode()")


def test_the_computers_other_addresses_are_on_offer(server, http, visit):
    wifi, virtual = "http://10.0.0.23:8000/", "http://192.168.56.1:8000/"
    about = http.get("/api/server").json() | {"address": wifi, "other_addresses": [virtual]}

    def as_with_lan(page):
        page.route("**/api/server", lambda route: route.fulfill(json=about))

    ada = visit(server.url, prepare=as_with_lan).enter("host", "Ada")
    expect_invite(ada, wifi)
    ada.page.click(".invite-address summary")
    ada.page.get_by_role("button", name="192.168.56.1").click()
    expect_invite(ada, virtual)
    ada.page.reload()
    expect_invite(ada, virtual)


def test_a_typed_address_is_checked_can_be_cleared_and_lapses(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    page = ada.page
    page.click(".invite-address summary")
    for useless in ("localhost:8000", "javascript://x", "two words"):
        type_address(page, useless)
        expect_toast(page, "Friends can't open that")
        expect(page.locator("#invite-link")).to_have_count(0)

    type_address(page, " den.test/skulls#/t/OTHER ")
    expect_invite(ada, "https://den.test/skulls/")
    type_address(page, "")
    expect(page.locator("#invite-link")).to_have_count(0)

    type_address(page, "10.0.0.23:8000")
    expect_invite(ada, "http://10.0.0.23:8000/")
    page.add_init_script("const now = Date.now; Date.now = () => now() + 13 * 3600 * 1000")
    page.reload()
    expect(page.locator(".invite-commands")).to_be_visible()


@pytest.mark.parametrize("host", ["{hostport}", "{upstream_hostport}"])
def test_a_friend_joins_through_a_tunnel_that_the_server_was_not_told_of(
    server, visit, tmp_path, host
):
    port = free_port()
    base = f"https://{HOME_NETWORK}:{port}/"
    site = TUNNEL.replace("PUBLIC", base[:-1]).replace("HOST", host)
    with running_caddy(tmp_path, server.url, port, site):
        ada = visit(server.url).enter("host", "Ada")
        ada.page.click(".invite-address summary")
        type_address(ada.page, base)
        expect_invite(ada, base)

        bo = visit(ada.page.input_value("#invite-link")).sit_down("Bo")
        expect_invite(bo, base)
        ada.start()
        bo.reach("table")
        bo.page.close()  # Or it would report the tunnel's closing as an error.
