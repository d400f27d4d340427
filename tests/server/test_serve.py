import ipaddress
import subprocess
from urllib.parse import urlsplit

from tests.server.client import Seat
from tests.servers import PROGRAM, running_server


def refusal_to_serve(*flags):
    ran = subprocess.run(
        [*PROGRAM, "serve", *map(str, flags)], capture_output=True, text=True, timeout=60
    )
    assert ran.returncode == 1
    assert len(ran.stderr.splitlines()) == 1, ran.stderr
    return ran.stderr


def test_a_restart_puts_everyone_back_in_their_seat(tmp_path):
    with (
        running_server(tmp_path) as server,
        server.client() as http,
    ):
        ada = Seat.host(http, pace="relaxed")
        bo = ada.invite("Bo")
        ada.start_first()
        ada.do("buy", dice=3)
        seq = bo.do("bet", on="grim_grin", id="once")
        before = bo.look()
        server.kill()
        server.start()
        assert bo.do("bet", on="grim_grin", id="once") == seq
        assert [bo.look()[key] for key in ("seq", "seat", "legal")] == [seq, 1, before["legal"]]


def test_a_taken_port_gets_advice(server, tmp_path):
    assert "--port" in refusal_to_serve(
        "--port", urlsplit(server.url).port, "--db", tmp_path / "db"
    )


def test_a_second_server_on_the_same_file_gets_advice_and_the_first_goes_on(server, http):
    assert "another server is using" in refusal_to_serve("--port", 0, "--db", server.db)
    assert Seat.host(http).do("start")


def test_on_loopback_there_is_no_address_to_invite_to(server, http):
    assert http.get("/api/server").json()["address"] is None
    assert "--lan" in server.output


def test_with_lan_the_address_for_friends_is_printed_and_given_to_the_pages(tmp_path):
    with running_server(tmp_path, "--lan", "--port", 0) as server, server.client() as http:
        address = http.get("/api/server").json()["address"]
        assert (address or "no network") in server.output
    assert address is None or not ipaddress.ip_address(urlsplit(address).hostname).is_loopback
