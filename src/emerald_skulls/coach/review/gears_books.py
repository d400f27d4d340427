"""A turn's accounts in gears: what the turn pays, or in solo the final score."""

from functools import cache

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
from .books import Books


class GearsBooks(Books):
    """A worth is what the whole turn brings a seat. At first it is that of the best buy."""

    def __init__(self, game: Game, best_buy: Choice) -> None:
        self._start = game
        self._cubes_at_first = held_cubes_worth(game, game.position.cubes, game.pot)
        self._gamblers = [seat for seat in game.seats if seat != game.tumbler]
        self._statuses: dict[int, HoldStatus] = dict.fromkeys(self._gamblers, "coming")
        self._buy(best_buy)
        super().__init__(self._measure())

    def hold_opens(self, game: Game) -> None:
        # Until now a marker was priced as if rivals might get in first. None has, so far.
        self._statuses = dict.fromkeys(self._gamblers, "open")
        self._book(self._measure(), by=game.tumbler)

    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        move = played.move
        if move.do == "buy":
            self._buy(played)
        elif isinstance(played, MoveValue):
            self._moment = played.then
        elif move.do == "pass":
            self._statuses[move.seat] = "passed"
            # A pass changes only its own seat's worth, and by exactly its cost.
            self.worths = list(self.worths)
            self.worths[move.seat] -= best.worth - played.worth
            return
        else:
            self._play_for(Play(self._play.solution, TurnContext.of(after)))
        self._book(self._measure(), by=move.seat)

    def rolled(self, before: Game, after: Game) -> list[float]:
        self._moment = Moment(before.position, "rolled", after.moves[-1].faces or ())
        self._statuses = dict.fromkeys(self._gamblers, "coming")
        return self._book(self._measure(), by=None)

    def gained(self, game: Game) -> list[float]:
        """Read from the game's payments, and not from the solver."""
        start, tumbler = self._start, self._start.tumbler
        gears = [game.gears(seat) - start.gears(seat) for seat in game.seats]
        cubes = held_cubes_worth(game, game.cubes[tumbler], start.pot - gears[tumbler])
        return [
            got + cubes - self._cubes_at_first if seat == tumbler else got
            for seat, got in enumerate(gears)
        ]

    def _buy(self, buy: Choice) -> None:
        assert isinstance(buy, MoveValue)
        self._moment, self._price = buy.then, buy.play.context.pot - self._start.pot
        self._play_for(buy.play)

    def _play_for(self, play: Play) -> None:
        @cache
        def worth(moment: Moment, seat: int, status: HoldStatus) -> float:
            return gamblers_worth(play, GEARS.after_turn, moment, seat, status)

        self._play, self._gamblers_worth = play, worth

    def _measure(self) -> list[float]:
        # The tumbler's best choices lead to the same hold, which is then valued only once.
        ahead = self._play.settled(self._moment)
        return [
            self._gamblers_worth(ahead, seat, self._statuses[seat])
            if seat in self._statuses
            else self._play.solution.value(self._moment) - self._price - self._cubes_at_first
            for seat in self._start.seats
        ]


class ScoreBooks(Books):
    """A worth is the solo game's final score to expect."""

    def hold_opens(self, game: Game) -> None:
        """Nobody bets in solo."""

    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        self._book([played.worth], by=played.move.seat)

    def rolled(self, before: Game, after: Game) -> list[float]:
        faces = after.moves[-1].faces
        moment = Moment(before.position, "rolled", faces) if faces else Moment.of(after)
        context = TurnContext.of(before if faces else after)
        return self._book([SCORE.solution(context).value(moment)], by=None)

    def gained(self, game: Game) -> list[float]:
        return [final_score(game)]
