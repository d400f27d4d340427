"""A server that is killed loses nothing that it had acknowledged."""

import random
import shutil

from benchmarks.kills.run import fault_run
from emerald_skulls import Game
from emerald_skulls.store.backup import back_up
from emerald_skulls.store.opening import is_postgres
from tests.server.client import Seat
from tests.servers import running_server


def in_a_live_hold(http):
    ada = Seat.host(http)
    bo = ada.invite("Bo")
    ada.do("configure", countdowns={"first": 30})
    ada.start_first()
    ada.do("buy", dice=3)
    bo.do("bet", on="grim_grin", id="once")
    ada.do("roll")
    return bo


def choosing_a_payout(http):
    """Play until the game stops for a choice of payouts, which only some boards offer."""
    ada, chance = Seat.host(http, pace="relaxed", rules={"pot": 500}), random.Random(1)
    while True:
        legal = ada.look()["legal"]
        if legal[0]["do"] == "cash":
            return ada
        ada.do(**chance.choice(legal))


def just_paid(http):
    ada = Seat.host(http, pace="relaxed")
    while not (game := (seen := ada.look())["view"]["game"]) or not game["last_turn"]:
        ada.do(**seen["legal"][-1])
    return ada


def test_tables_come_back_from_a_lobby_a_hold_and_a_payout(database, tmp_path):
    with (
        running_server(tmp_path, "--db", database, "--limits", 0) as server,
        server.client() as http,
    ):
        paying, paid = choosing_a_payout(http), just_paid(http)
        seats = [Seat.host(http).invite("Bo"), holding := in_a_live_hold(http), paying, paid]

        def look():
            seen = [seat.look() for seat in seats]
            for one in seen:
                for player in one["view"]["room"]["players"]:
                    del player["online"]
            return seen

        before = look()
        server.kill()
        server.start()
        assert look() == before

        with holding.socket() as page:
            assert page.next("state")["clock"]["ms_left"] > 20_000
        assert holding.do("bet", on="grim_grin", id="once") == before[1]["seq"] - 1
        holding.do("pass")
        assert [move["do"] for move in holding.record()["moves"]][:3] == ["buy", "bet", "roll"]
        paying.do(**before[2]["legal"][0])
        assert Game.from_record(paying.record()).summary() == paying.look()["summary"]


def test_a_roll_that_was_never_stored_comes_again(tmp_path):
    with (
        running_server(tmp_path) as server,
        server.client() as http,
    ):
        ada = Seat.host(http, pace="relaxed")
        bo = ada.invite("Bo")
        ada.start_first()
        ada.do("buy", dice=3)
        back_up(server.db, tmp_path / "before.db")

        def roll():
            bo.do("pass")
            ada.do("roll")
            return next(move["faces"] for move in ada.record()["moves"] if "faces" in move)

        faces = roll()
        server.kill()
        for leftover in tmp_path.glob("tables.db*"):
            leftover.unlink()
        shutil.move(tmp_path / "before.db", server.db)
        server.start()
        assert len(ada.record()["moves"]) == 1
        # Playing differently after the crash gives the same dice too.
        bo.do("bet", on="grim_grin")
        assert roll() == faces


def test_kills_under_play_lose_and_double_nothing(database, tmp_path):
    shared = is_postgres(database)
    outcome = fault_run(tmp_path, 2 if shared else 3, database if shared else None)
    assert outcome.games >= 4
    assert outcome.acknowledged > 50
    assert outcome.deals >= 4
