"""Whether a turn could still meet a condition, with the luckiest dice and any choices.

Walking through every later hold is too slow for a live table. But a lucky tumbler loses nothing
by spending cubes and picking the nose as early as possible, so the rest of a turn comes down to
a number of picks and a number of dice for each level. Only those are tried.
"""

from collections.abc import Iterator
from itertools import product

from . import turn
from .board import GEM, NOSE, SKULL, SKULL_LEVELS, Board, Ending, Position
from .ruleset.cards import Condition
from .ruleset.model import Ruleset

Climb = tuple[int, ...]
"""How many dice each level gains, from level 1."""

_EMPTY_HANDED = {"run", "double"}
_ON_THE_GEM = {"gem", "double"}


def can_meet(rules: Ruleset, position: Position, condition: Condition) -> bool:
    for picks in range(position.picks, rules.markers + 1):
        while position.picks < picks and turn.can_pick_nose(rules, position):
            position = turn.pick_nose(position)
        if picks in condition.allows["picks"]:
            prospect = _Prospect(rules, position, condition, late_picks=position.picks < picks)
            if any(map(prospect.is_met_by, prospect.climbs())):
                return True
    return False


class _Prospect:
    """The rest of a turn. With `late_picks`, some threes are yet to be placed and picked."""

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
        """None if the climb skips a level that it must not."""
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
            return self._has_a_dead_face(climb, floor)
        return any(climb[NOSE - 1 :] if self.late_picks else climb)

    def _has_a_dead_face(self, climb: Climb, floor: int) -> bool:
        board = Board(tuple(old + new for old, new in zip(self.on, climb, strict=True)))
        hold = Position(hand=1, board=board, floor=floor)
        return any(not any(turn.placements(self.rules, hold, [face])) for face in self.rules.faces)

    def _skulls_can_fit(self, climb: Climb) -> bool:
        """Each new die is a skull or its level's number, as far as the dice have those faces."""
        faces, board, dice = self.rules.faces, self.position.board, sum(climb)
        least = sum(gain for level, gain in enumerate(climb, 1) if level not in faces)
        return any(
            sum(board.skulls) + skulls in self.allows["skulls"]
            and sum(board.numbered) + dice - skulls in self.allows["numbered"]
            for skulls in range(least, (dice if SKULL in faces else 0) + 1)
        )
