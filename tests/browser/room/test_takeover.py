from playwright.sync_api import expect

from tests.server.client import Seat
from tests.servers import running_server


def test_a_tap_while_the_owner_is_dead_counts_once_under_the_next(postgres, tmp_path, visit):
    flags = "--db", postgres.new_database()
    with (
        running_server(tmp_path, *flags) as owner,
        running_server(tmp_path, *flags) as front,
        owner.client() as http,
    ):
        ada = Seat.host(http, pace="relaxed")
        ada.look()
        bo = visit(f"{front.url}/#/t/{ada.code}").sit_down("Bo")
        ada.do("configure", first="p2")
        ada.do("start")
        expect(bo.control("buy").first).to_be_visible()

        owner.kill()
        bo.control("buy").first.click()
        expect(bo.page.locator('.table[data-phase="hold"]')).to_be_visible()
        assert [move["do"] for move in bo.record()["moves"]] == ["buy"]
        bo.page.close()
