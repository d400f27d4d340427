import copy
import json
from random import Random

import pytest

from tests.cli.command import run
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A solo game from a real server: its commitment, its record at the start, and at the end."""
    with (
        running_server(tmp_path_factory.mktemp("server")) as server,
        server.client() as http,
    ):
        ada = Seat.host(http, pace="relaxed")
        promised = ada.look()["view"]["dice"]["commitment"]
        ada.do("entropy", value="ab" * 8)
        ada.do("start")
        begun = ada.record()
        play_to_the_end([ada], Random(1))
        return promised, begun, ada.record()


@pytest.fixture
def record(played):
    return copy.deepcopy(played[2])


@pytest.fixture
def verify(tmp_path):
    def save_and_verify(record, *flags):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        return run("verify", path, *flags)

    return save_and_verify


def complaint(done):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    return done.stderr


def numbered(record, do):
    return [(number, move) for number, move in enumerate(record["moves"], 1) if move["do"] == do]


def test_an_honest_game_holds_and_its_faces_are_counted(verify, played, record):
    done = verify(record, "--commitment", f" {played[0].upper()} ")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Not checked" not in done.stdout
    faces = [face for _, roll in numbered(record, "roll") for face in roll["faces"]]
    rows = [line.split() for line in done.stdout.splitlines()]
    for face in (1, 2, 3, 4, 5, "skull"):
        assert [str(face), str(faces.count(face)), f"{len(faces) / 6:.1f}"] in rows


def test_without_a_commitment_it_says_what_was_not_checked(verify, record):
    done = verify(record)
    assert done.returncode == 0
    assert "Not checked: that the server fixed this seed before the game" in done.stdout


def test_the_order_of_a_rolls_faces_does_not_matter(verify, record):
    for _, roll in numbered(record, "roll"):
        roll["faces"].reverse()
    assert verify(record).returncode == 0


def test_the_first_changed_roll_is_named_though_it_makes_later_moves_illegal(verify, record):
    rolls = numbered(record, "roll")
    for _, roll in rolls[2:]:
        roll["faces"] = [5] * len(roll["faces"])
    assert f"roll 3 (move {rolls[2][0]}) does not fit" in complaint(verify(record))


def test_a_changed_card_is_named(verify, record):
    number, draw = numbered(record, "draw")[0]
    draw["card"] = draw["card"] % 10 + 1
    assert f"draw 1 (move {number}) does not fit" in complaint(verify(record))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seed": "1" * 64}, "the record's own commitment"),
        ({"seed": "\ud800"}, "`dice.seed`"),
        ({"entropy": []}, "does not fit"),
        ({"entropy": [7]}, "`dice.entropy.0`"),
    ],
)
def test_a_changed_proof_does_not_hold(verify, record, changes, cause):
    assert cause in complaint(verify(record | {"dice": record["dice"] | changes}))


@pytest.mark.parametrize(("given", "cause"), [("0" * 64, "the commitment given"), ("", "64 hex")])
def test_a_wrong_commitment_does_not_hold(verify, record, given, cause):
    assert cause in complaint(verify(record, "--commitment", given))


def test_an_unfinished_a_cut_and_an_offline_game_each_get_their_reason(verify, played, record):
    assert "until the game is over" in complaint(verify(played[1]))
    assert "moves are missing" in complaint(verify(record | {"moves": record["moves"][:5]}))
    del record["dice"]
    assert "played on a server" in complaint(verify(record))
