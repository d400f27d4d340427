"""The scores and markers that someone enters from a real table, and the check of them.

This needs no NumPy, so the server can explain impossible scores without a worker.
"""

from collections import Counter
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from ..rules.ruleset.model import Ruleset
from .position_input import PositionInput, Violation
from .types import AdviceScores


class ScoresInput(NamedTuple):
    """The game around a position. Seats count from the tumbler, who has seat 0."""

    gears: tuple[int, ...]
    gambler_cubes: tuple[int, ...]
    """From seat 1. The tumbler's cubes are part of the position."""
    pot: int | None = None
    """None stands for what the scores leave of the ruleset's pot."""
    markers: tuple[tuple[int, str], ...] = ()
    """Each marker's seat and side, in the order in which they were placed."""
    tumbler: int = 0
    """The tumbler's letter, with 0 for A, so that players keep their names from turn to turn."""

    @property
    def names(self) -> list[str]:
        players = len(self.gears)
        return [ascii_uppercase[(self.tumbler + seat) % players] for seat in range(players)]

    def pot_under(self, rules: Ruleset) -> int:
        left = rules.starting_pot(len(self.gears)) - sum(self.gears)
        return left if self.pot is None else self.pot

    def after_paying(self, price: int) -> "ScoresInput":
        """The scores once the tumbler has paid this into the pot."""
        pot = None if self.pot is None else self.pot + price
        return self._replace(gears=(self.gears[0] - price, *self.gears[1:]), pot=pot)

    def to_dict(self) -> AdviceScores:
        gamblers = zip(self.gears[1:], self.gambler_cubes, strict=True)
        return {
            "gears": self.gears[0],
            "gamblers": [{"gears": gears, "cubes": cubes} for gears, cubes in gamblers],
            "pot": self.pot,
            "markers": [{"seat": seat, "on": side} for seat, side in self.markers],
            "tumbler": self.tumbler,
        }


def score_violations(rules: Ruleset, given: PositionInput, scores: ScoresInput) -> list[Violation]:
    """Why no game can have these scores and markers around this position, if none can."""
    return [*_miscounts(rules, given, scores), *_misplaced_markers(rules, given, scores)]


def _miscounts(rules: Ruleset, given: PositionInput, scores: ScoresInput) -> Iterator[Violation]:
    pot, held = scores.pot_under(rules), sum(scores.gears)
    if pot < 0:
        yield Violation("too_many_gears", {"gears": held, "most": held + pot})
    if pot == 0:
        yield Violation("empty_pot", {})
    cubes = given.cubes + sum(scores.gambler_cubes)
    if cubes > rules.cube_supply:
        yield Violation("cubes_past_supply", {"cubes": cubes, "most": rules.cube_supply})


def _misplaced_markers(
    rules: Ruleset, given: PositionInput, scores: ScoresInput
) -> Iterator[Violation]:
    if scores.markers and given.before_the_buy:
        yield Violation("early_marker", {})
    for seat, count in Counter(seat for seat, _ in scores.markers).items():
        if not 0 < seat < len(scores.gears):
            yield Violation("not_a_gambler", {})
        elif count > rules.markers:
            player = scores.names[seat]
            yield Violation("too_many_markers", {"player": player, "most": rules.markers})
    for side, count in Counter(side for _, side in scores.markers).items():
        if side not in rules.sides:
            yield Violation("unknown_side", {"side": side})
        elif count > (slots := len(rules.bets[side].pays)):
            yield Violation("full_side", {"side": side, "slots": slots})
