"""Tells luck from skill in one turn, by attributing each change in its worth to a cause.

For each seat the causes are the dice, its own choices, and the choices of the others.
"""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..evaluation.bet_values import HoldStatus, gamblers_worth
from ..evaluation.choices import Choice, rank_choices
from ..evaluation.cube_values import held_cubes_worth, next_cube_worth
from ..evaluation.gears_objective import GEARS
from ..evaluation.move_values import MoveValue, Play
from ..evaluation.solo.final_score import final_score
from ..evaluation.solo.score_objective import SCORE
from ..evaluation.turn_context import TurnContext
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment
from .grading import cost_of, graded
from .types import Decision, Luck, SeatTurn, Split, TurnReview


class RecordedTurn(NamedTuple):
    """The game as the turn began, how many moves came `before`, and the turn's own."""

    game: Game
    before: int
    moves: list[Move]


def review_turn(turn: RecordedTurn) -> tuple[TurnReview, list[Decision], list[Luck]]:
    """The turn's totals, its graded decisions, and the luck of each roll and draw."""
    replay = _Attribution(turn)
    return replay.totals(), replay.decisions, replay.luck


class _Attribution:
    """Replays a turn as it is made, and measures every seat's worth after each step."""

    def __init__(self, turn: RecordedTurn) -> None:
        self._turn, self._start, self._game = turn, turn.game, turn.game.copy()
        game = self._game
        self._objective = SCORE if game.solo else GEARS
        self._played = 0
        self._gamblers = [seat for seat in game.seats if seat != game.tumbler]
        self._parts = [Split(dice=0.0, own=0.0, others=0.0) for _ in game.seats]
        self.decisions: list[Decision] = []
        self.luck: list[Luck] = []
        self._cubes_at_first = held_cubes_worth(game, game.position.cubes, game.pot)

        self._statuses: dict[int, HoldStatus] = dict.fromkeys(self._gamblers, "coming")
        self._buy(rank_choices(game, game.tumbler, self._objective)[0])
        self._at_first = self._values = self._measure()
        self._follow()

    def totals(self) -> TurnReview:
        start, game = self._start, self._game
        over = game.over or game.turn > start.turn
        gained = [self._gained(seat) for seat in game.seats] if over else self._values
        seats: list[SeatTurn] = [
            {"worth": worth, "gained": got, **parts}
            for worth, got, parts in zip(self._at_first, gained, self._parts, strict=True)
        ]
        return {
            "turn": start.turn,
            "tumbler": start.tumbler,
            "moves": [self._turn.before, self._turn.before + self._played],
            "ending": game.settlements[-1].outcome.ending if over else None,
            "cube_worth": None if game.solo else next_cube_worth(start),
            "gears": [game.gears(seat) for seat in game.seats],
            "seats": seats,
        }

    def _follow(self) -> None:
        moves = self._turn.moves
        while self._played < len(moves):
            move = moves[self._played]
            if move.do == "draw":
                self._draw(move)
            elif self._game.phase == "hold":
                self._hold()
            else:
                self._choose(move)

    def _choose(self, move: Move) -> None:
        options = rank_choices(self._game, move.seat, self._objective)
        chosen = next(option for option in options if option.move == move)
        assert isinstance(chosen, MoveValue)
        self._charge(move, options)
        if move.do == "buy":
            self._buy(chosen)
        self._moment = chosen.then
        self._attribute(by=move.seat)
        self._play(move)

    def _buy(self, chosen: Choice) -> None:
        assert isinstance(chosen, MoveValue)
        # In solo, `_draw` replaces the solution with the drawn card's.
        self._moment, (self._solution, self._context) = chosen.then, chosen.play
        self._price = self._context.pot - self._start.pot
        self._undrawn = chosen.worth if self._game.solo else None
        """What the turn is worth while the opposition's card is still face down."""

    def _draw(self, move: Move) -> None:
        self._play(move)
        self._solution, self._undrawn = SCORE.solution(TurnContext.of(self._game)), None
        self._attribute(by=None)

    def _hold(self) -> None:
        """Replay a hold: the bets and passes, and then the roll if the record has it."""
        coming = self._turn.moves[self._played :]
        bets = list(takewhile(lambda move: move.do == "bet", coming))
        roll = coming[len(bets) : len(bets) + 1]
        # Until now a marker was priced as if rivals might get in first. None has, so far.
        self._statuses = dict.fromkeys(self._gamblers, "open")
        self._attribute(by=self._game.tumbler)
        passes = self._passes(bets) if roll else {}
        for number, bet in enumerate(bets):
            self._pass([seat for seat in passes if passes[seat] == number])
            self._charge(bet, rank_choices(self._game, bet.seat, GEARS))
            self._play(bet)
            self._context = TurnContext.of(self._game)
            self._attribute(by=bet.seat)
        self._pass([seat for seat in passes if passes[seat] == len(bets)])
        for move in roll:
            self._moment = Moment(self._game.position, "rolled", move.faces or ())
            self._statuses = dict.fromkeys(self._gamblers, "coming")
            self._play(move)
            self._attribute(by=None)

    def _passes(self, bets: Sequence[Move]) -> dict[int, int]:
        """After how many of these bets each gambler passed.

        A record doesn't say, so each is given the moment at which passing cost them the least.
        """
        tables = [self._game.copy()]
        for bet in bets:
            tables.append(tables[-1].copy())
            tables[-1].play(bet)

        def cost(seat: int, number: int) -> float:
            return cost_of(Move(seat, "pass"), rank_choices(tables[number], seat, GEARS))

        passes = {}
        for seat in self._gamblers:
            own = [number for number, bet in enumerate(bets, 1) if bet.seat == seat]
            moments = range(max(own, default=0), len(tables))
            if tables[moments[0]].legal_moves(seat):
                passes[seat] = min(moments, key=lambda number: cost(seat, number))
        return passes

    def _pass(self, seats: Collection[int]) -> None:
        for seat in seats:
            self._charge(Move(seat, "pass"), rank_choices(self._game, seat, GEARS))
            self._statuses[seat] = "passed"
            self._attribute(by=seat)

    def _charge(self, move: Move, options: Sequence[Choice]) -> None:
        """Grade a choice that had an alternative, and charge its cost to the seat that made it."""
        if len(options) > 1:
            decision = graded(self._game, move, options, after=self._turn.before + self._played)
            self.decisions.append(decision)
            self._parts[move.seat]["own"] -= decision["cost"]

    def _attribute(self, by: int | None) -> None:
        """Attribute the latest step's changes to the seat `by`, or to the dice if that is None.

        The chooser's own change is skipped, since `_charge` has counted it.
        """
        values = self._measure()
        changes = [after - before for after, before in zip(values, self._values, strict=True)]
        for seat, change in enumerate(changes):
            if seat != by:
                self._parts[seat]["dice" if by is None else "others"] += change
        if by is None:
            self.luck.append({"after": self._turn.before + self._played, "dice": changes})
        self._values = values

    def _play(self, move: Move) -> None:
        self._game.play(move)
        self._played += 1

    def _measure(self) -> list[float]:
        """What the whole turn is worth to each seat, as things stand."""
        if self._game.solo:
            return [self._solution.value(self._moment) if self._undrawn is None else self._undrawn]
        play = Play(self._solution, self._context)
        return [
            gamblers_worth(play, GEARS.after_turn, self._moment, seat, self._statuses[seat])
            if seat in self._statuses
            else self._solution.value(self._moment) - self._price - self._cubes_at_first
            for seat in self._game.seats
        ]

    def _gained(self, seat: int) -> float:
        """What the seat really gained, read from the game's payments and not from the solver."""
        start, game = self._start, self._game
        if game.solo:
            return final_score(game)
        gears = game.gears(seat) - start.gears(seat)
        if seat != start.tumbler:
            return gears
        return (
            gears
            + held_cubes_worth(game, game.cubes[seat], start.pot - gears)
            - self._cubes_at_first
        )
