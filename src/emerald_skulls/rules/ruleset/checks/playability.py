"""Checks that a player without gears or cubes can earn some, so that a game can end."""

from collections.abc import Iterator

from ... import turn
from ...board import Position
from ...payouts import payouts
from ..model import FREE_DICE, Ruleset


def free_turn_can_earn(rules: Ruleset) -> bool:
    """Try every three-dice turn until one pays."""
    holds = [Position(FREE_DICE)]
    seen = set(holds)
    while holds:
        position = holds.pop()
        later = [turn.pick_nose(position)] if turn.can_pick_nose(rules, position) else []
        for after in _with_one_more_die(rules, position):
            ending = turn.forced_ending(after)
            if any(each.gears for each in payouts(rules, turn.outcome(after, ending or "chicken"))):
                return True
            if ending is None:
                later.append(after)
        holds.extend(hold for hold in later if hold not in seen)
        seen.update(later)
    return False


def _with_one_more_die(rules: Ruleset, position: Position) -> Iterator[Position]:
    """Each position after placing one die. Placing several at once reaches no others."""
    for face in rules.faces:
        for placement in turn.placements(rules, position, [face]):
            yield turn.place(position, placement)
