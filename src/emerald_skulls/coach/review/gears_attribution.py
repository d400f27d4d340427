"""A turn's attribution in gears: what the turn pays, or in solo the final score."""

from ...evaluation.bet_values import HoldStatus, gamblers_worth
from ...evaluation.choices import Choice
from ...evaluation.cube_values import held_cubes_worth
from ...evaluation.gears_objective import GEARS
from ...evaluation.move_values import MoveValue, Play
from ...evaluation.solo.final_score import final_score
from ...evaluation.solo.score_objective import SCORE
from ...evaluation.turn_context import TurnContext
from ...rules.game import Game
from ...solver.moment import Moment
from ..types import SeatTurn
from .attribution import Attribution


class GearsAttribution(Attribution):
    """A worth is what the whole turn brings a seat. At first it is that of the best buy.

    Worths are measured only before and after a roll. What changes between two rolls, and is not a
    seat's own cost, is the others' doing.
    """

    _play: Play
    _moment: Moment

    def __init__(self, game: Game, best_buy: Choice) -> None:
        self._start = game
        self._cubes_at_first = held_cubes_worth(game, game.position.cubes, game.pot)
        self._passed: set[int] = set()
        self._buy(best_buy)
        super().__init__(self._measure("coming"))

    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        if played.move.do == "buy":
            self._buy(played)
        elif isinstance(played, MoveValue):
            self._moment = played.then
        elif played.move.do == "pass":
            self._passed.add(played.move.seat)
        else:
            self._play = Play(self._play.solution, TurnContext.of(after))

    def rolled(self, before: Game, after: Game) -> list[float]:
        self._attribute(self._measure("open"), "others")
        self._moment = Moment(before.position, "rolled", after.moves[-1].faces or ())
        self._passed.clear()
        return self._attribute(self._measure("coming"), "dice")

    def close(self, game: Game, over: bool) -> list[SeatTurn]:
        self._attribute(self._measure("open" if game.moves[-1].do == "bet" else "coming"), "others")
        return self._seat_turns(self._gained(game) if over else self._worths)

    def _buy(self, buy: Choice) -> None:
        assert isinstance(buy, MoveValue)
        self._moment, self._play = buy.then, buy.play
        self._price = buy.play.context.pot - self._start.pot

    def _measure(self, status: HoldStatus) -> list[float]:
        """Each seat's worth. `status` is that of the gamblers who have not passed."""
        play, moment, worths = self._play, self._moment, []
        for seat in self._start.seats:
            if seat == self._start.tumbler:
                worths.append(play.solution.value(moment) - self._price - self._cubes_at_first)
            else:
                its = "passed" if seat in self._passed else status
                worths.append(gamblers_worth(play, GEARS.after_turn, moment, seat, its))
        return worths

    def _gained(self, game: Game) -> list[float]:
        """What each seat really gained, read from the game's payments and not from the solver."""
        start, tumbler = self._start, self._start.tumbler
        gears = [game.gears(seat) - start.gears(seat) for seat in game.seats]
        cubes = held_cubes_worth(game, game.cubes[tumbler], start.pot - gears[tumbler])
        return [
            got + cubes - self._cubes_at_first if seat == tumbler else got
            for seat, got in enumerate(gears)
        ]


class ScoreAttribution(Attribution):
    """A worth is the solo game's final score to expect."""

    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        """There is nobody else whom a choice could touch."""

    def rolled(self, before: Game, after: Game) -> list[float]:
        faces = after.moves[-1].faces
        moment = Moment(before.position, "rolled", faces) if faces else Moment.of(after)
        context = TurnContext.of(before if faces else after)
        return self._attribute([SCORE.solution(context).value(moment)], "dice")

    def close(self, game: Game, over: bool) -> list[SeatTurn]:
        return self._seat_turns([final_score(game)] if over else self._worths)
