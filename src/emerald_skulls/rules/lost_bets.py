"""Which bets can no longer win in this turn, and why."""

from functools import lru_cache
from typing import Literal, NamedTuple

from . import turn
from .board import NOSE, SKULL_LEVELS, Position, count
from .reachability import can_meet
from .ruleset.cards import Condition
from .ruleset.model import Ruleset

WhyLost = Literal["too_many", "too_few", "out_of_reach"]


class Lost(NamedTuple):
    """Why a bet can no longer win: `too_many` or `too_few` of a count, or `out_of_reach`."""

    why: WhyLost
    of: str | None = None


@lru_cache(maxsize=1 << 14)
def lost_bets(rules: Ruleset, position: Position) -> dict[str, Lost]:
    """The bets on the table that can't win from this hold. Don't change the shared answer."""
    reasons = {side: _why_lost(rules, position, rules.condition(side)) for side in rules.sides}
    return {side: reason for side, reason in reasons.items() if reason}


def _why_lost(rules: Ruleset, position: Position, condition: Condition) -> Lost | None:
    if plain_reason := _count_out_of_reach(rules, position, condition):
        return plain_reason
    return None if can_meet(rules, position, condition) else Lost("out_of_reach")


def _count_out_of_reach(rules: Ruleset, position: Position, condition: Condition) -> Lost | None:
    """A count that is already too high to come down, or too low to get there."""
    counts = count(position.board, position.picks)
    picks_left = rules.markers - position.picks
    pickable = min(picks_left, position.board.numbered[NOSE - 1])
    dice_left = min(position.hand + position.cubes, rules.dice - counts.placed) + pickable

    def room(*levels: int) -> int:
        above = (level for level in levels if level >= position.floor)
        return min(
            dice_left,
            sum(turn.room_left(rules, position, level) for level in above)
            + pickable * (position.floor <= max(levels)),
        )

    gains = {
        "teeth": room(1, 2),
        "nose": room(3),
        "eyes": room(4),
        "gem": room(5),
        "levels": min(dice_left, len(SKULL_LEVELS[max(position.floor, 1) - 1 :])),
        "picks": picks_left if position.floor <= NOSE else pickable,
    }
    for name, least, most in condition.spans:
        now = getattr(counts, name)
        can_fall = name in ("placed", "numbered", "nose", "levels")
        if now - pickable * can_fall > most:
            return Lost("too_many", name)
        if now + gains.get(name, dice_left) < least:
            return Lost("too_few", name)
    return None
