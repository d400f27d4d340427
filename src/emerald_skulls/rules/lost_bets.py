"""Which bets can no longer win in this turn, and why.

Walking through every later hold is too slow for a live table. But a lucky tumbler loses nothing
by spending cubes and picking the nose as early as possible, so the rest of a turn comes down to
a number of picks and a number of dice for each level. Only those are tried.
"""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from . import turn
from .board import GEM, NOSE, SKULL, SKULL_LEVELS, Board, Ending, Position, count
from .ruleset.caching import cached_by
from .ruleset.cards import Condition
from .ruleset.model import FREE_DICE, Ruleset

WhyLost = Literal["too_many", "too_few", "out_of_reach"]

Climb = tuple[int, ...]
"""How many dice each level gains, from level 1."""

_EMPTY_HANDED = {"run", "double"}
_ON_THE_GEM = {"gem", "double"}


class Lost(NamedTuple):
    """Why a bet can no longer win: `too_many` or `too_few` of a count, or `out_of_reach`."""

    why: WhyLost
    of: str | None = None


@cached_by("play_key", entries=1 << 12)
def lost_bets(rules: Ruleset, position: Position) -> dict[str, Lost]:
    """The bets on the table that can't win from this hold. Don't change the shared answer."""
    reasons = {side: _why_lost(rules, position, rules.condition(side)) for side in rules.sides}
    return {side: reason for side, reason in reasons.items() if reason}


def can_ever_hold(rules: Ruleset, condition: Condition) -> bool:
    """Whether any turn under these rules could meet a condition."""
    cubes = rules.cube_supply if any(rules.pay.cubes) else 0
    starts = (Position(hand, cubes) for hand in range(FREE_DICE, rules.dice + 1))
    return any(_why_lost(rules, start, condition) is None for start in starts)


def _why_lost(rules: Ruleset, position: Position, condition: Condition) -> Lost | None:
    if plain_reason := _count_out_of_reach(rules, position, condition):
        return plain_reason
    return None if _can_meet(rules, position, condition) else Lost("out_of_reach")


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


def _can_meet(rules: Ruleset, position: Position, condition: Condition) -> bool:
    """Whether the turn could still meet a condition, with the luckiest dice and any choices."""
    for picks in range(position.picks, rules.markers + 1):
        while position.picks < picks and turn.can_pick_nose(rules, position):
            position = turn.pick_nose(position)
        if picks in condition.allows["picks"]:
            rest = _RestOfTurn(rules, position, condition, late_picks=position.picks < picks)
            if any(map(rest.is_met_by, rest.climbs())):
                return True
    return False


class _RestOfTurn:
    """The ways to finish a turn. With `late_picks`, some threes must be placed, then picked."""

    def __init__(
        self, rules: Ruleset, position: Position, condition: Condition, late_picks: bool
    ) -> None:
        self.rules, self.position, self.late_picks = rules, position, late_picks
        self.endings, self.allows = condition.endings, condition.allows
        self.on = [position.board.on(level) for level in SKULL_LEVELS]
        self.placed = sum(self.on)
        self.most_to_place = min(position.hand + position.cubes, rules.dice - self.placed)

    def climbs(self) -> Iterator[Climb]:
        """Every climb that leaves an allowed number of dice on the board and on each part."""
        if self.late_picks and not self._can_place_a_three():
            return
        endings = set(self.endings)
        allows, teeth = self.allows, self.on[0] + self.on[1]
        least = self.position.hand if endings <= _EMPTY_HANDED else 0
        most = self.most_to_place if endings & _EMPTY_HANDED else self.most_to_place - 1
        totals = {n for n in range(least, most + 1) if self.placed + n in allows["placed"]}
        gems = {int(ending in _ON_THE_GEM) for ending in endings}
        upper_parts = (
            [n for n in self._gains(level) if self.on[level - 1] + n in allows[part]]
            for level, part in enumerate(("nose", "eyes", "gem"), NOSE)
        )
        uppers = [(upper, sum(upper)) for upper in product(*upper_parts) if upper[-1] in gems]
        for lower in product(self._gains(1), self._gains(2)):
            gained = sum(lower)
            if gained <= most and teeth + gained in allows["teeth"]:
                yield from (lower + upper for upper, more in uppers if gained + more in totals)

    def is_met_by(self, climb: Climb) -> bool:
        levels = sum(1 for old, new in zip(self.on, climb, strict=True) if old or new)
        if levels not in self.allows["levels"] or (floor := self._floor_after(climb)) is None:
            return False
        can_end = any(self._can_end(climb, floor, ending) for ending in self.endings)
        return can_end and self._skulls_can_fit(climb)

    def _gains(self, level: int) -> range:
        faces = self.rules.faces
        if level < self.position.floor or not (level in faces or SKULL in faces):
            return range(1)
        return range(min(self.rules.room[level - 1] - self.on[level - 1], self.most_to_place) + 1)

    def _can_place_a_three(self) -> bool:
        return NOSE in self.rules.faces and len(self._gains(NOSE)) > 1

    def _floor_after(self, climb: Climb) -> int | None:
        """The floor that a climb ends on, or None if it skips a level that it must not."""
        floor = self.position.floor
        for level, dice in enumerate(climb, 1):
            if dice or (level == NOSE and self.late_picks):
                if level not in turn.open_levels(self.rules, floor):
                    return None
                floor = level
        return floor

    def _can_end(self, climb: Climb, floor: int, ending: Ending) -> bool:
        if (floor == GEM) != (ending in _ON_THE_GEM):
            return False
        dice = sum(climb)
        if ending in _EMPTY_HANDED:
            hand, fits = dice, dice >= self.position.hand
        else:
            hand, fits = self.most_to_place, dice < self.most_to_place
        # A three that was the last die in the hand would end the turn before its pick.
        if not fits or (self.late_picks and hand - climb[0] - climb[1] < 2):
            return False
        if ending == "bust":
            return self._has_unplaceable_face(climb, floor)
        return any(climb[NOSE - 1 :] if self.late_picks else climb)

    def _has_unplaceable_face(self, climb: Climb, floor: int) -> bool:
        board = Board(tuple(old + new for old, new in zip(self.on, climb, strict=True)))
        hold = Position(hand=1, board=board, floor=floor)
        return any(not any(turn.placements(self.rules, hold, [face])) for face in self.rules.faces)

    def _skulls_can_fit(self, climb: Climb) -> bool:
        """Whether the new dice can be split into skulls and numbers as the condition asks."""
        faces, board, dice = self.rules.faces, self.position.board, sum(climb)
        least = sum(gain for level, gain in enumerate(climb, 1) if level not in faces)
        return any(
            sum(board.skulls) + skulls in self.allows["skulls"]
            and sum(board.numbered) + dice - skulls in self.allows["numbered"]
            for skulls in range(least, (dice if SKULL in faces else 0) + 1)
        )
