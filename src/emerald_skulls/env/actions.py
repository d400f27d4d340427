"""Numbers every choice that a ruleset can offer."""

from collections.abc import Iterator
from itertools import product

from ..rules.board import SKULL_LEVELS
from ..rules.moves import Move
from ..rules.ruleset.model import FREE_DICE, STANDARD_PAYOUT, Ruleset

PASS = 0


def actions(rules: Ruleset, seat: int) -> list[Move | None]:
    """What each action means for this seat. None is a gambler's pass."""
    return [None, *_moves(rules, seat)]


def _moves(rules: Ruleset, seat: int) -> Iterator[Move]:
    for side in rules.sides:
        yield Move(seat, "bet", on=side)
    for dice in range(FREE_DICE, rules.dice + 1):
        yield Move(seat, "buy", dice)
    for do in ("continue", "stop", "cube", "pick", "bust"):
        yield Move(seat, do)
    for payout in (STANDARD_PAYOUT, *rules.jackpots):
        yield Move(seat, "cash", payout=payout)
    for level, room in zip(SKULL_LEVELS, rules.room, strict=True):
        for numbered, skulls in product(range(room + 1), repeat=2):
            if 1 <= numbered + skulls <= min(room, rules.dice):
                yield Move(seat, "place", level=level, numbered=numbered, skulls=skulls)
