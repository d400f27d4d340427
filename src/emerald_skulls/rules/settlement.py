"""Who is paid what when a turn ends."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from .board import Face, Outcome
from .payouts import Payout, winning_sides
from .ruleset.model import Ruleset

OPPOSITION = -1
"""The solo opposition's seat, in slots and payments."""

Bets = Mapping[str, tuple[int, ...]]
"""The seats in each side's slots, first slot first. Empty sides are left out."""

Why = Literal["payout", "bet", "take"]


class Payment(NamedTuple):
    """One payment at the end of a turn. `gears` is what the pot could pay of `due`."""

    seat: int
    why: Why
    name: str | None
    due: int
    gears: int
    cubes: int = 0


class Settlement(NamedTuple):
    turn: int
    tumbler: int
    outcome: Outcome
    faces: tuple[Face, ...] | None
    bets: Bets
    payments: tuple[Payment, ...]


class Stakes(NamedTuple):
    """All that a turn's payments depend on, apart from how it ends."""

    tumbler: int
    bets: Bets
    card: int | None
    pot: int
    supply: int


def payments(
    rules: Ruleset, stakes: Stakes, outcome: Outcome, payout: Payout | None
) -> Iterator[Payment]:
    """Pay every claim in order, each cut to what is left of the pot."""
    pot = stakes.pot
    for seat, why, name, due, cubes in _claims(rules, stakes, outcome, payout):
        gears = min(due, pot)
        pot -= gears
        yield Payment(seat, why, name, due, gears, cubes)


def _claims(
    rules: Ruleset, stakes: Stakes, outcome: Outcome, payout: Payout | None
) -> Iterator[tuple[int, Why, str | None, int, int]]:
    if payout:
        yield stakes.tumbler, "payout", payout.name, payout.gears, min(payout.cubes, stakes.supply)
    for side in winning_sides(rules, outcome):
        for seat, pay in zip(stakes.bets.get(side, ()), rules.bets[side].pays, strict=False):
            yield seat, "bet", side, pay, 0
    if stakes.card:
        yield OPPOSITION, "take", None, rules.opposition[stakes.card].take, 0
