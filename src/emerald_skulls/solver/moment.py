"""Any point of a turn after the buy, and where each of the tumbler's choices leads from it."""

from typing import Literal, NamedTuple, Self

from ..rules import turn
from ..rules.board import Ending, Face, Outcome, Position
from ..rules.moves import Move
from ..rules.payouts import payouts
from ..rules.ruleset.model import Ruleset
from ..rules.state import State


class Moment(NamedTuple):
    """A point in a turn.

    `faces` are set in the phase `rolled`. At `cash` there is an `ending`, and perhaps a `payout`.
    """

    position: Position
    phase: Literal["hold", "rolled", "placed", "cash"] = "hold"
    faces: tuple[Face, ...] = ()
    ending: Ending | None = None
    payout: str | None = None

    @classmethod
    def of(cls, game: State) -> Self:
        """Where a game's turn stands. A solo draw changes nothing about the dice."""
        phase = game.phase
        if phase == "buy" or phase == "over":
            raise ValueError("no dice are in play")
        ending = game.outcome.ending if game.outcome else None
        return cls(game.position, "hold" if phase == "draw" else phase, game.faces or (), ending)

    @property
    def outcome(self) -> Outcome | None:
        return turn.outcome(self.position, self.ending) if self.ending else None


def choices(rules: Ruleset, moment: Moment, seat: int = 0) -> dict[Move, Moment]:
    """Each of the tumbler's moves, in the game's order, and where it leads. A hold has none."""
    position = moment.position
    if moment.phase == "rolled":
        return _answers_to_a_roll(rules, moment, seat)
    if moment.phase == "placed":
        chicken = Moment(position, "cash", ending="chicken")
        return {Move(seat, "continue"): Moment(position), Move(seat, "stop"): chicken}
    if (outcome := moment.outcome) and not moment.payout:
        names = [payout.name for payout in payouts(rules, outcome)]
        return {Move(seat, "cash", payout=name): moment._replace(payout=name) for name in names}
    return {}


def _answers_to_a_roll(rules: Ruleset, moment: Moment, seat: int) -> dict[Move, Moment]:
    position, answers = moment.position, {}
    for placement in turn.placements(rules, position, moment.faces):
        level, numbered, skulls = placement
        after = turn.place(position, placement)
        ending = turn.forced_ending(after)
        move = Move(seat, "place", level=level, numbered=numbered, skulls=skulls)
        answers[move] = Moment(after, "cash" if ending else "placed", ending=ending)
    stuck = not answers
    if turn.can_spend_cube(position):
        answers[Move(seat, "cube")] = Moment(turn.spend_cube(rules, position))
    if turn.can_pick_nose(rules, position):
        answers[Move(seat, "pick")] = Moment(turn.pick_nose(position))
    if stuck:
        answers[Move(seat, "bust")] = Moment(position, "cash", ending="bust")
    return answers
