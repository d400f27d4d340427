"""Runs the hosting page's own nginx configuration and systemd settings, under a sub-path."""

import io
import re
import ssl
from types import SimpleNamespace

import httpx
import pytest
import segno
from playwright.sync_api import expect

from tests.browser.visitor import play_until
from tests.nginx import from_the_page, running_nginx
from tests.ports import free_port
from tests.servers import running_server


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    secure = free_port()
    unit = from_the_page("ini", {"club.example": f"127.0.0.1:{secure}", "/var/": f"{folder}/"})
    settings = re.findall(r"^Environment=(.+)", unit, flags=re.MULTILINE)
    with pytest.MonkeyPatch.context() as patch:
        for setting in settings:
            patch.setenv(*setting.split("="))
        with running_server(folder, "--metrics") as server:
            patch.undo()
            with running_nginx(folder, server.url, secure) as url:
                yield SimpleNamespace(url=url, folder=folder, server=server)


def client(club, address="127.0.0.1"):
    trust = ssl.create_default_context(cafile=club.folder / "fullchain.pem")
    return httpx.Client(
        base_url=club.url,
        timeout=60,
        transport=httpx.HTTPTransport(verify=trust, local_address=address),
    )


def test_two_people_meet_by_the_invite_and_play(club, visit):
    ada = visit(club.url.rstrip("/")).enter("host", "Ada")
    invite = ada.page.input_value("#invite-link")
    assert invite == f"{club.url}#/t/{ada.code}"

    picture = ada.page.locator(".invite-qr")
    picture.evaluate("image => image.decode()")
    of_invite = io.BytesIO()
    segno.make_qr(invite, mask=2).save(
        of_invite, kind="svg", omitsize=True, light="#fff", xmldecl=False
    )
    with client(club) as http:
        assert http.get(picture.evaluate("image => image.src")).content == of_invite.getvalue()

    bo = visit(invite).sit_down("Bo")
    ada.start()
    bo.reach("table")
    play_until(ada.page.locator('.table[data-phase="hold"]').is_visible, ada, bo, habits=["buy"])
    for visitor in (ada, bo):
        expect(visitor.page.locator('.table[data-phase="hold"]')).to_be_visible()

    token = ada.page.evaluate(f"JSON.parse(localStorage['emerald-skulls:token:{ada.code}'])")
    logged = (club.folder / "access.log").read_text() + club.server.output
    assert ada.code in logged
    assert token not in logged


def test_the_files_come_by_http2_under_the_sub_path(club, visit):
    page = visit(club.url).page
    expect(page.locator('[data-way="host"]')).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(one => one.toJSON())")
    files = [entry for entry in fetched if "/api/" not in entry["name"]]
    assert all(entry["name"].startswith(f"{club.url}v/") for entry in files)
    assert {entry["nextHopProtocol"] for entry in files if entry["transferSize"]} == {"h2"}


def test_the_openapi_document_leads_to_the_routes(club):
    with client(club) as http:
        (server,) = http.get("openapi.json").json()["servers"]
        assert http.post(f"{server['url']}/api/tables", json={"name": "Ada"}).status_code == 201


def test_metrics_stay_inside_and_a_large_body_gets_the_servers_own_refusal(club):
    with client(club) as http:
        assert http.get(f"{club.server.url}/metrics").status_code == 200
        assert [http.get(path).status_code for path in ("metrics", "%6detrics")] == [404, 404]
        assert http.post("api/tables", json={"name": "A" * 99_999}).json()["error"] == "too_large"


def test_limits_follow_the_real_address_whatever_it_claims(club):
    with client(club, "127.0.0.2") as guesser, client(club) as neighbour:
        claims = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(200))
        assert any(
            guesser.get("api/tables/AAAAA", headers=claim).status_code == 429 for claim in claims
        )
        assert neighbour.get("api/tables/AAAAA").status_code == 404
