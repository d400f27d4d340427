"""What a player plays for. Gears, the win and the solo score each have a subclass."""

from abc import ABC, abstractmethod
from typing import ClassVar

from ..rules.board import Position
from ..rules.game import Game
from ..solver.arrays import Floats, Ints
from ..solver.moment import Moment
from ..solver.solution import Solution
from .bet_values import BetValue, plan_bets
from .move_values import Play
from .turn_context import TurnContext


class Objective(ABC):
    """Puts a value on each way in which a turn can end, and so on each choice within the turn."""

    equal: ClassVar[float] = 1e-9
    """Worths that differ by no more than this count as equal."""

    @abstractmethod
    def solution(self, context: TurnContext) -> Solution:
        """The tumbler's best play."""

    def after_turn(self, context: TurnContext, paid: Ints, cubes: Ints) -> Floats:
        """By seat and case: the value of these payments, if the tumbler then has `cubes`.

        Bets are valued by it. Unless a subclass says otherwise, a gambler counts what is paid.
        """
        return paid[:-1].astype(float)

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        """What this hand is worth, and how it is expected to be played."""
        context = TurnContext.of(game).after_buying(dice)
        solution = self.solution(context)
        return solution.value(Moment(Position(dice, game.position.cubes))), Play(solution, context)

    def betting(self, context: TurnContext, hold: Position, seat: int) -> list[BetValue]:
        """A gambler's choices in this hold. The pass comes first."""
        return plan_bets(Play(self.solution(context), context), self.after_turn, hold, seat)

    def as_shown(self, game: Game, seat: int, worths: Floats) -> Floats:
        """The worths of a seat's choices, best first, as the figures that a player is told."""
        return worths
