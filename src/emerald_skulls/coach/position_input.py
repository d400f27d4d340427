"""A position that someone enters from a real table, and the check that the rules can reach it.

This needs no NumPy, so the server can explain an impossible position without a worker.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..rules import turn
from ..rules.board import NOSE, SKULL_LEVELS, Board, Face, Position
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.moment import Moment
from .types import AdvicePosition


class PositionInput(NamedTuple):
    """The dice and cubes of a turn, without its pot, purses or markers.

    `roll` is None while the tumbler may still stop, and short until every face is known.
    """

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

    @property
    def moment(self) -> Moment:
        """Where the turn stands, once the dice are bought."""
        position = self.position
        if ending := self.ending or turn.forced_ending(position):
            return Moment(position, "cash", ending=ending)
        if self.has_rolled:
            return Moment(position, "rolled", self.roll or ())
        return Moment(position, "placed" if self.just_placed else "hold")

    def to_dict(self) -> AdvicePosition:
        return {
            "hand": self.hand,
            "cubes": self.cubes,
            "board": list(zip(self.board.numbered, self.board.skulls, strict=True)),
            "picks": self.picks,
            "roll": self.roll,
            "ending": self.ending,
        }


class Violation(NamedTuple):
    """One reason why a position is impossible. The pages translate `why` and fill in `figures`."""

    why: str
    figures: dict[str, int | str]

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
    "too_many_gears": "the players hold {gears} gears, and the game has {most}: give the pot too",
    "empty_pot": "the pot is empty, so the game is over",
    "cubes_past_supply": "the players hold {cubes} cubes, and there are only {most}",
    "early_marker": "no marker can be placed before the dice are bought",
    "not_a_gambler": "a marker belongs to the tumbler, or to a seat that nobody has",
    "too_many_markers": "player {player} has only {most} markers",
    "unknown_side": "{side} is not on these cards",
    "full_side": "{side} has only {slots} slots",
}


def violations(rules: Ruleset, given: PositionInput) -> list[Violation]:
    """Why no turn can reach this position, if none can. A test checks this against the solver."""
    found = [*_miscounts(rules, given), *_misplacements(rules, given)]
    return found or list(_impossible_steps(rules, given))


def _miscounts(rules: Ruleset, given: PositionInput) -> Iterator[Violation]:
    dice = given.hand + given.board.placed
    if dice < FREE_DICE and not given.before_the_buy:
        yield Violation("too_few_dice", {"least": FREE_DICE, "dice": dice})
    if dice > rules.dice:
        yield Violation("too_many_dice", {"most": rules.dice, "dice": dice})
    if given.cubes > rules.cube_supply:
        yield Violation("too_many_cubes", {"most": rules.cube_supply})
    if given.picks > rules.markers:
        yield Violation("too_many_picks", {"most": rules.markers})


def _misplacements(rules: Ruleset, given: PositionInput) -> Iterator[Violation]:
    board, floor = given.board, given.position.floor
    for level, room in zip(SKULL_LEVELS, rules.room, strict=True):
        if board.on(level) > room:
            yield Violation("overfull", {"level": level, "room": room})
        was_used = board.on(level) or (level == NOSE and given.picks)
        if level < floor and not was_used and not rules.skip_levels:
            yield Violation("skipped", {"level": level})
    # A 3 that is the last die in the hand ends the turn before it can be picked.
    if given.picks and given.hand + sum(map(board.on, SKULL_LEVELS[NOSE - 1 :])) < 2:
        yield Violation("early_pick", {})


def _impossible_steps(rules: Ruleset, given: PositionInput) -> Iterator[Violation]:
    roll, ended = given.roll or (), turn.forced_ending(given.position)
    if len(roll) > given.hand:
        yield Violation("long_roll", {"hand": given.hand})
    elif roll and ended:
        yield Violation("roll_after_end", {})
    elif given.ending == "chicken" and (ended or not given.just_placed):
        yield Violation("cannot_stop", {})
    elif given.ending == "bust" and (
        not given.has_rolled or any(turn.placements(rules, given.position, roll))
    ):
        yield Violation("cannot_bust", {})
