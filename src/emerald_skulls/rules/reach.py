"""Which endings a turn could still come to, with the luckiest dice and any choices."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from . import turn
from .board import LEVELS, NOSE, Outcome, Placement, Position, count
from .cards import Condition
from .payouts import payouts
from .ruleset import FREE_DICE, Ruleset


class Lost(NamedTuple):
    """Why a bet can no longer win: `too_many` or `too_few` of a count, or `out_of_reach`."""

    why: str
    of: str | None = None


def free_turn_can_earn(rules: Ruleset) -> bool:
    def earns(outcome: Outcome) -> bool:
        return any(payout.gears for payout in payouts(rules, outcome))

    return _search(rules, Position(FREE_DICE), earns, likeness=lambda position: position)


@lru_cache(maxsize=1 << 14)
def lost_bets(rules: Ruleset, position: Position) -> dict[str, Lost]:
    """The bets on the table that can't win from this hold. Don't change the shared answer."""
    reasons = {side: _why_lost(rules, position, rules.condition(side)) for side in rules.sides}
    return {side: reason for side, reason in reasons.items() if reason}


def _why_lost(rules: Ruleset, position: Position, condition: Condition) -> Lost | None:
    def likeness(later: Position) -> Hashable:
        """All that this condition and the dice can tell apart, so that few positions are tried."""
        if _count_out_of_reach(rules, later, condition):
            return None
        board = later.board
        counts = count(board, later.picks)
        asked = tuple(getattr(counts, name) for name, _, _ in condition.spans)
        on_floor = board.on(later.floor) if later.floor else 0
        nose = board.numbered[NOSE - 1], counts.nose
        return (
            asked,
            later.hand,
            later.cubes,
            later.floor,
            later.picks,
            counts.placed,
            on_floor,
            nose,
        )

    if plain_reason := _count_out_of_reach(rules, position, condition):
        return plain_reason
    return None if _search(rules, position, condition.holds, likeness) else Lost("out_of_reach")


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
        "levels": min(dice_left, len(LEVELS[max(position.floor, 1) - 1 :])),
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


def _search(
    rules: Ruleset,
    start: Position,
    wanted: Callable[[Outcome], bool],
    likeness: Callable[[Position], Hashable],
) -> bool:
    """Look for a wanted outcome, trying one hold of each likeness. None marks a hopeless hold."""
    seen: set[Hashable] = {None}
    holds = [start]
    while holds:
        position = holds.pop()
        if (kind := likeness(position)) in seen:
            continue
        seen.add(kind)
        for step in _steps(rules, position):
            if isinstance(step, Position):
                holds.append(step)
            elif wanted(step):
                return True
    return False


def _steps(rules: Ruleset, position: Position) -> Iterator[Position | Outcome]:
    """The holds and the outcomes that can follow this hold."""
    if turn.can_spend_cube(position):
        yield turn.spend_cube(rules, position)
    if turn.can_pick_nose(rules, position):
        yield turn.pick_nose(position)
    # A roll can be dead only if some face is: then so is a whole hand of that face.
    if any(not any(turn.placements(rules, position, [face])) for face in set(rules.faces)):
        yield turn.outcome(position, "bust")
    for placement in _any_placement(rules, position):
        after = turn.place(position, placement)
        ending = turn.forced_ending(after)
        yield turn.outcome(after, ending or "chicken")
        if ending is None:
            yield after


def _any_placement(rules: Ruleset, position: Position) -> Iterator[Placement]:
    every_face = list(dict.fromkeys(rules.faces)) * position.hand
    for placement in turn.placements(rules, position, every_face):
        if placement.numbered + placement.skulls <= position.hand:
            yield placement
