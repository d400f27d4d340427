"""A turn as someone sees it on a real table, and whether the rules can lead there.

This needs no NumPy, so the server can explain an impossible position without a worker.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..rules import turn
from ..rules.board import NOSE, SKULL_LEVELS, Board, Face, Position
from ..rules.ruleset.model import FREE_DICE, Ruleset
from .types import AdvicePosition


class PositionInput(NamedTuple):
    """`roll` is None while the tumbler may still stop, and short until every face is known."""

    hand: int = 0
    cubes: int = 0
    board: Board = Board()
    picks: int = 0
    roll: tuple[Face, ...] | None = None
    ending: Literal["chicken", "bust"] | None = None

    @property
    def position(self) -> Position:
        # A pick may empty the nose, but the floor stays there.
        reached = [level for level in SKULL_LEVELS if self.board.on(level)] + [NOSE] * self.picks
        return Position(self.hand, self.cubes, self.board, max(reached, default=0), self.picks)

    @property
    def before_the_buy(self) -> bool:
        return not (self.hand or self.board.placed or self.picks)

    @property
    def just_placed(self) -> bool:
        floor = self.position.floor
        return self.roll is None and floor > 0 and self.board.on(floor) > 0

    @property
    def has_rolled(self) -> bool:
        return self.roll is not None and 0 < len(self.roll) == self.hand

    def to_dict(self) -> AdvicePosition:
        return {
            "hand": self.hand,
            "cubes": self.cubes,
            "board": list(zip(self.board.numbered, self.board.skulls, strict=True)),
            "picks": self.picks,
            "roll": self.roll,
            "ending": self.ending,
        }


class Flaw(NamedTuple):
    """One reason why a sighting can't be. The pages translate `why`, and fill in the figures."""

    why: str
    figures: dict[str, int]

    def __str__(self) -> str:
        return EXPLANATIONS[self.why].format(**self.figures)


EXPLANATIONS = {
    "too_few_dice": "a turn has at least {least} dice, and board and hand make {dice}",
    "too_many_dice": "there are only {most} dice, and board and hand make {dice}",
    "too_many_cubes": "there are only {most} cubes",
    "too_many_picks": "the nose can be picked at most {most} times a turn",
    "overfull": "level {level} has room for {room}",
    "skipped": "level {level} is empty, and these rules don't let a level be skipped",
    "early_pick": "a pick needs two dice beyond the teeth: the 3, and one to roll after it",
    "long_roll": "the roll has more faces than the hand has dice: {hand}",
    "roll_after_end": "the turn is over, so there is no roll",
    "cannot_stop": "the tumbler may stop only after a placement that does not end the turn",
    "cannot_bust": "a bust needs a whole roll of which nothing can be placed",
}


def flaws(rules: Ruleset, seen: PositionInput) -> list[Flaw]:
    """Empty exactly when a turn can get here. A test holds this to the solver's graph."""
    found = [*_miscounts(rules, seen), *_misplacements(rules, seen)]
    return found or list(_missteps(rules, seen))


def _miscounts(rules: Ruleset, seen: PositionInput) -> Iterator[Flaw]:
    dice = seen.hand + seen.board.placed
    if dice < FREE_DICE and not seen.before_the_buy:
        yield Flaw("too_few_dice", {"least": FREE_DICE, "dice": dice})
    if dice > rules.dice:
        yield Flaw("too_many_dice", {"most": rules.dice, "dice": dice})
    if seen.cubes > rules.cube_supply:
        yield Flaw("too_many_cubes", {"most": rules.cube_supply})
    if seen.picks > rules.markers:
        yield Flaw("too_many_picks", {"most": rules.markers})


def _misplacements(rules: Ruleset, seen: PositionInput) -> Iterator[Flaw]:
    board, floor = seen.board, seen.position.floor
    for level, room in zip(SKULL_LEVELS, rules.room, strict=True):
        if board.on(level) > room:
            yield Flaw("overfull", {"level": level, "room": room})
        was_used = board.on(level) or (level == NOSE and seen.picks)
        if level < floor and not was_used and not rules.skip_levels:
            yield Flaw("skipped", {"level": level})
    # A 3 that is the last die in the hand ends the turn before it can be picked.
    if seen.picks and seen.hand + sum(map(board.on, SKULL_LEVELS[NOSE - 1 :])) < 2:
        yield Flaw("early_pick", {})


def _missteps(rules: Ruleset, seen: PositionInput) -> Iterator[Flaw]:
    roll, ended = seen.roll or (), turn.forced_ending(seen.position)
    if len(roll) > seen.hand:
        yield Flaw("long_roll", {"hand": seen.hand})
    elif roll and ended:
        yield Flaw("roll_after_end", {})
    elif seen.ending == "chicken" and (ended or not seen.just_placed):
        yield Flaw("cannot_stop", {})
    elif seen.ending == "bust" and (
        not seen.has_rolled or any(turn.placements(rules, seen.position, roll))
    ):
        yield Flaw("cannot_bust", {})
