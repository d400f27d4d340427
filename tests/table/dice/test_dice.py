from collections import Counter
from itertools import product
from types import SimpleNamespace

import pytest

from emerald_skulls.table.dice import rolls as method
from emerald_skulls.table.dice.rolls import Dice, commitment
from tests.rules.shorthand import new_game, play

SEED, ENTROPY = "0" * 64, ["0123456789abcdef"]


def holding(dice):
    return SimpleNamespace(rules=new_game(2).rules, position=SimpleNamespace(hand=dice))


def test_the_method_gives_the_example_in_the_docs():
    dice = Dice(SEED, ENTROPY)
    assert commitment(SEED) == "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"
    assert dice.roll(0, holding(7)) == (1, 3, 2, 1, 1, "skull", 3)
    assert dice.roll(15, holding(7)) == (2, 4, "skull", 2, 3, 3, 5)  # A high byte is skipped here.
    assert dice.draw(play(new_game(1), "buy 3")) == 5


@pytest.mark.parametrize("below", range(1, 21))
def test_of_all_bytes_the_same_number_lead_to_each_result(monkeypatch, below):
    every_byte = SimpleNamespace(hexdigest=str, digest=lambda: bytes(range(256)))
    monkeypatch.setattr(method, "sha256", lambda data: every_byte)
    monkeypatch.setattr(method, "count", lambda: ["the only block"])
    results = Counter(Dice("", [])._numbers("roll", 0, below))
    assert results == dict.fromkeys(range(below), 256 // below)


def test_pairs_of_dice_come_evenly_within_a_roll_and_from_roll_to_roll():
    game, dice = holding(2), Dice(SEED, ENTROPY)
    rolls = [dice.roll(number, game) for number in range(36_000)]
    firsts = [roll[0] for roll in rolls]
    for pairs in (rolls, list(zip(firsts[::2], firsts[1::2], strict=True))):
        came, due = Counter(pairs), len(pairs) / 36
        cells = product(game.rules.faces, repeat=2)
        # With 35 degrees of freedom, fair dice pass 66.6 once in a thousand tries.
        assert sum((came[pair] - due) ** 2 / due for pair in cells) < 66.6


def test_the_seed_and_each_players_entropy_change_the_rolls():
    sources = [(SEED, []), ("1" * 64, []), (SEED, ["aa"]), (SEED, ["ab"]), (SEED, ["aa", "ab"])]
    assert len({Dice(*source).roll(0, holding(20)) for source in sources}) == len(sources)
