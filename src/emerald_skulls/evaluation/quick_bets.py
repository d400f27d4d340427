"""Betting by a rule of thumb: how `expert` bets, and how rivals are expected to."""

from collections.abc import Iterable

from ..rules import legal
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes
from ..solver.arrays import Floats
from ..solver.payments import next_slots_pay
from ..solver.results import results_of
from .cube_values import ruleset_values
from .turn_context import TurnContext

KEPT_MARKER = 0.28
"""What a marker tends to earn at a later hold, as a share of the cards' mean first slot."""


def next_marker_gears(rules: Ruleset, stakes: Stakes, chances: Floats) -> dict[str, float]:
    """The gears that one more marker can expect on each side, given each result's chance."""
    values = next_slots_pay(results_of(rules), stakes) @ chances
    return dict(zip(rules.sides, values.tolist(), strict=True))


def best_bet(
    rules: Ruleset, stakes: Stakes, sides: Iterable[str], chances: Floats, another_hold: float = 0
) -> str | None:
    """Pick the side that promises the most gears, or None if a kept marker usually earns more.

    `chances` are by result, and `another_hold` is the chance that this hold is not the last.
    """
    values = next_marker_gears(rules, stakes, chances)
    best = max(sides, key=values.__getitem__, default=None)
    first_slot = sum(rules.bets[side].pays[0] for side in rules.sides) / len(rules.sides)
    # The tumbler is paid first, so a low pot leaves less for any bet.
    fullness = min(1, stakes.pot / (2 * ruleset_values(rules).turn))
    kept = KEPT_MARKER * first_slot * fullness * another_hold
    return best if best and values[best] > kept else None


def with_all_markers(context: TurnContext, chances: Floats) -> TurnContext:
    """Place the markers that are still in hand, in turn, each where it promises the most."""
    rules = context.rules
    open_bets = legal.open_bets(rules, context.players, context.tumbler, dict(context.bets))
    for seat in context.gamblers * rules.markers:
        sides = [str(bet.on) for bet in open_bets[seat]]
        if side := sides and best_bet(rules, context.stakes, sides, chances):
            context = context.with_marker(seat, side)
            open_bets = legal.bets_after(rules, dict(context.bets), open_bets, seat, side)
    return context
