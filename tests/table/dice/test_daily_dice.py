from hashlib import sha256

import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.rules.errors import BadRecord
from emerald_skulls.table.dice.audit import verify
from emerald_skulls.table.dice.rolls import DailyDice, commitment
from tests.rules.shorthand import new_game, play

SEED, DAY = "0" * 64, "2027-01-31"
DICE = DailyDice(SEED, DAY)


def played(level, seed=1):
    return DICE.play_out(new_game(1), make_bot(level, seed).choose)


def record(**dice):
    proof = {"method": "daily", "day": DAY, "commitment": commitment(SEED), "entropy": []}
    return played("casual").to_record() | {"version": 2, "dice": proof | {"seed": SEED} | dice}


def chance_by_place(game):
    """Each roll's faces under (turn, number), and each card under (turn, "card")."""
    found, turn, number = {}, -1, 0
    for move in game.moves:
        if move.do == "buy":
            turn, number = turn + 1, 0
        elif move.do == "draw":
            found[turn, "card"] = (move.card,)
        elif move.do == "roll":
            found[turn, number], number = move.faces, number + 1
    return found


def test_every_roll_is_as_the_docs_describe_it():
    game, key = played("casual"), sha256(f"{SEED}:{DAY}".encode()).hexdigest()
    rolls = {place: faces for place, faces in chance_by_place(game).items() if "card" not in place}
    assert (2, 1) in rolls
    for (turn, number), faces in rolls.items():
        digest = sha256(f"{key}:roll:{turn}:{number}:0".encode()).digest()
        due = [game.rules.faces[byte % 6] for byte in digest if byte < 252]
        assert list(faces) == due[: len(faces)]


def test_the_method_gives_the_example_in_the_docs():
    assert DICE.roll(0, play(new_game(1), "buy 3; draw 1")) == ("skull", 2, 3)


def test_other_choices_meet_the_same_dice_and_a_larger_hand_begins_with_a_smaller_one():
    one, other = chance_by_place(played("casual")), chance_by_place(played("random", 3))
    both = [sorted((one[place], other[place]), key=len) for place in one.keys() & other.keys()]
    assert any(len(small) < len(large) for small, large in both)
    assert all(large[: len(small)] == small for small, large in both)


def test_a_daily_record_replays_and_verifies():
    found = verify(record(), commitment(SEED))
    assert (found.day, found.game.summary()) == (DAY, Game.from_record(record()).summary())


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"seed": None}, "2027-01-31 is secret until that day is over"),
        ({"seed": "1" * 64}, "does not match"),
        ({"day": "2027-02-01"}, "does not fit"),
        ({"day": "\x1b[2J"}, "`dice.day` is missing"),
        ({"method": "weekly"}, "'weekly' is from a newer release"),
        ({"method": None}, "names no `dice.method`"),
    ],
)
def test_a_daily_record_that_proves_nothing_says_why(change, fault):
    with pytest.raises(BadRecord, match=fault):
        verify(record(**change))
