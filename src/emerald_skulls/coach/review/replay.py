"""Replays one turn for a review: it grades each decision, and tells luck from skill."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, takewhile
from typing import NamedTuple

from ...evaluation.choices import Choice, rank_choices
from ...evaluation.cube_values import next_cube_worth
from ...evaluation.gears_objective import GEARS
from ...evaluation.objective import Objective
from ...evaluation.solo.score_objective import SCORE
from ...evaluation.win_objective import win_objective
from ...rules.game import Game
from ...rules.moves import Move
from ..hint import counts_the_win, measure
from ..types import AskedMeasure, Decision, Luck, Measure, TurnReview
from .accuracy import at_stake
from .attribution import Attribution
from .gears_attribution import GearsAttribution, ScoreAttribution
from .grading import choice_of, cost_of, graded_for_the_win, graded_in_gears
from .passes import Moments, any_moment, cheapest, likely_moments
from .win_attribution import WinAttribution, remembering_chances


class RecordedTurn(NamedTuple):
    """The game as the turn began, without its history; how many moves came `before`; its own."""

    game: Game
    before: int
    moves: list[Move]


class ReviewedTurn(NamedTuple):
    """`stakes` has what was at stake in each decision. `chances` is empty in other measures."""

    totals: TurnReview
    decisions: list[Decision]
    stakes: list[float]
    luck: list[Luck]
    chances: list[list[float]]


def turns_of(game: Game) -> list[RecordedTurn]:
    replay = Game(game.players, game.rules, game.first_tumbler)
    turns: list[RecordedTurn] = []
    for before, move in enumerate(game.moves):
        if move.do == "buy":
            # Without its history a turn is cheap to copy.
            replay.moves, replay.settlements = [], []
            turns.append(RecordedTurn(replay.copy(), before, []))
        turns[-1].moves.append(move)
        replay.play(move)
    return turns


def measure_of(game: Game, asked: AskedMeasure | None) -> Measure:
    return "win_chance" if counts_the_win(game, asked) else measure(game)


def review_turn(turn: RecordedTurn, counted: Measure) -> ReviewedTurn:
    return _Replay(turn, counted).review()


class _Replay:
    """Steps through one turn. A `point` is the number of the turn's moves played so far."""

    def __init__(self, turn: RecordedTurn, counted: Measure) -> None:
        self._turn, game = turn, turn.game
        self._games = list(accumulate(turn.moves, _after, initial=game))
        self._ranked: dict[tuple[int, int], list[Choice]] = {}
        self._decisions: list[Decision] = []
        self._stakes: list[float] = []
        self._luck: list[Luck] = []

        self._objective: Objective = SCORE if game.solo else GEARS
        self._graded = graded_in_gears
        self._pass_moments: Moments = any_moment
        self._attribution: Attribution
        if counted == "win_chance":
            self._objective = objective = remembering_chances(win_objective(game))
            self._attribution = WinAttribution(game, objective)
            self._graded, self._pass_moments = graded_for_the_win, likely_moments
        else:
            best_buy = self._options(0, game.tumbler)[0]
            if game.solo:
                self._attribution = ScoreAttribution([best_buy.worth])
            else:
                self._attribution = GearsAttribution(game, best_buy)

    def review(self) -> ReviewedTurn:
        point, moves, attribution = 0, self._turn.moves, self._attribution
        while point < len(moves):
            if self._games[point].phase == "hold":
                point = self._hold(point)
                continue
            if moves[point].do == "draw":
                self._roll(point)
            else:
                self._choose(point, moves[point])
            point += 1
        chances = attribution.chances if isinstance(attribution, WinAttribution) else []
        return ReviewedTurn(self._totals(), self._decisions, self._stakes, self._luck, chances)

    def _totals(self) -> TurnReview:
        (start, before, moves), game = self._turn, self._games[-1]
        over = game.over or game.turn > start.turn
        return {
            "turn": start.turn,
            "tumbler": start.tumbler,
            "moves": [before, before + len(moves)],
            "ending": game.settlements[-1].outcome.ending if over else None,
            "cube_worth": None if game.solo else next_cube_worth(start),
            "gears": [game.gears(seat) for seat in game.seats],
            "seats": self._attribution.close(game, over),
        }

    def _hold(self, start: int) -> int:
        """Replay the bets and passes, and the roll if the record has it. Returns the next point."""
        moves = self._turn.moves
        bets = list(takewhile(lambda move: move.do == "bet", moves[start:]))
        end = start + len(bets)
        rolled = end < len(moves)
        passes = self._passes(start, bets) if rolled else {}
        for point in range(start, end + 1):
            for seat in passes:
                if passes[seat] == point:
                    self._choose(point, Move(seat, "pass"))
            if point < end:
                self._choose(point, moves[point])
        if rolled:
            self._roll(end)
        return end + 1

    def _passes(self, start: int, bets: Sequence[Move]) -> dict[int, int]:
        """The point at which each gambler passed: of those that are tried, the cheapest."""
        game, passes = self._games[start], {}
        for seat in game.seats:
            points = [start + number for number in self._pass_moments(game, bets, seat)]
            if seat != game.tumbler and self._games[points[0]].legal_moves(seat):
                passes[seat] = cheapest(points, partial(self._cost_of_passing, seat))
        return passes

    def _cost_of_passing(self, seat: int, point: int) -> float:
        return cost_of(Move(seat, "pass"), self._options(point, seat))

    def _choose(self, point: int, move: Move) -> None:
        game, options = self._games[point], self._options(point, move.seat)
        if len(options) > 1:
            decision = self._graded(game, move, options, self._turn.before + point)
            self._decisions.append(decision)
            self._stakes.append(at_stake(options))
            self._attribution.charge(move.seat, decision["cost"])
        after = game if move.do == "pass" else self._games[point + 1]
        self._attribution.chose(game, after, choice_of(move, options), options[0])

    def _roll(self, point: int) -> None:
        luck = self._attribution.rolled(self._games[point], self._games[point + 1])
        self._luck.append({"after": self._turn.before + point + 1, "dice": luck})

    def _options(self, point: int, seat: int) -> list[Choice]:
        if (point, seat) not in self._ranked:
            self._ranked[point, seat] = rank_choices(self._games[point], seat, self._objective)
        return self._ranked[point, seat]


def _after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.play(move)
    return game
