"""The big screen comes back by itself."""

from playwright.sync_api import expect

from tests.browser.rest import wait_for_preloads
from tests.browser.visitor import TELEVISION
from tests.servers import running_server
from tests.tables import gather


def test_the_qr_code_appears_when_the_server_comes_back_with_an_address(tmp_path, visit):
    with running_server(tmp_path) as server, server.client() as http:
        (waiting,), (playing,) = gather(http, "Ada"), gather(http, "Bo")
        playing.do("start")
        lobby = visit(f"{server.url}/#/tv/{waiting.code}", size=TELEVISION).reach("lobby")
        table = visit(f"{server.url}/#/tv/{playing.code}", size=TELEVISION).reach("table")
        for television in (lobby, table):
            television.expect_error("WebSocket")
            expect(television.page.locator(".invite-qr")).to_have_count(0)
            wait_for_preloads(television.page)
        server.kill()
        server.start("--address", "https://skulls.example/")
        for television in (lobby, table):
            expect(television.page.locator(".invite-qr")).to_be_visible()
            television.page.close()  # Or it would report the server's end as an error.
