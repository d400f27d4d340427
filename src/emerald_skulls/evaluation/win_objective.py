"""The objective of winning a game of two or more.

Between turns the chances come from a solved table, or else from an estimate. Within a turn they are
worked out from those.
"""

from functools import cache, partial
from typing import ClassVar

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.standings import result
from ..solver.arrays import Floats, Ints
from ..solver.column_pass import ColumnPass
from ..solver.moment import Moment
from ..solver.odds import Odds
from ..solver.payments import gears_paid
from ..solver.results import results_of
from ..solver.solution import Solution
from .bet_values import BetValue
from .cube_values import ruleset_values
from .gears_objective import hold_odds
from .layouts import Cases, Layouts
from .move_values import Play
from .objective import Objective
from .quick_bets import with_all_markers
from .turn_context import TurnContext
from .two_player.table import SolvedGame, load_table
from .win_estimate import Scores, estimate


class WinObjective(Objective):
    """A worth is a chance to win. This class is for three or more players, by the estimate."""

    equal: ClassVar[float] = 2e-4
    solved: ClassVar[bool] = False

    def chances(self, game: Game) -> list[float]:
        """Each seat's chance as the game stands."""
        if game.over:
            winners = result(game).winners
            return [(seat in winners) / len(winners) for seat in game.seats]
        context = TurnContext.of(game)
        if game.phase != "buy":
            return list(self.within_turn(context, Moment.of(game)).clip(0, 1).tolist())
        order = [game.tumbler, *context.gamblers]
        gears, cubes = np.array([context.gears, game.cubes])[:, order, None]
        chances = self.between_turns(context, Scores(gears, cubes, np.array([game.pot])))
        return list(np.roll(chances[:, 0], game.tumbler).tolist())

    def between_turns(self, context: TurnContext, scores: Scores) -> Floats:
        """The chances by seat, from the next tumbler on, and by case."""
        return estimate(ruleset_values(context.rules), scores)

    def within_turn(self, context: TurnContext, moment: Moment) -> Floats:
        """Each seat's chance after the buy. Markers in hand count as placed at the next hold."""
        play = self.against_placed_bets(context)
        moment = play.settled(moment)
        if not moment.ending:
            play = self.against_likely_bets(context, moment.position)
        odds = play.odds(moment)
        return self.at_ends(play.context, odds) @ odds.by_case

    def at_ends(self, context: TurnContext, odds: Odds) -> Floats:
        """The chances by seat and case of the odds."""
        results, rows = odds.results, odds.case_rows
        paid = gears_paid(results, context.stakes, context.players, rows)
        return self.after_turn(context, paid, odds.case_cubes + results.cubes[rows])

    def after_turn(self, context: TurnContext, paid: Ints, cubes: Ints) -> Floats:
        scores = scores_after(context, paid, cubes)
        return np.roll(self.between_turns(context, scores), context.tumbler + 1, axis=0)

    def against_placed_bets(self, context: TurnContext) -> Play:
        """The best play of a tumbler who expects no more bets."""
        results = results_of(context.rules)
        paid = cache(lambda: gears_paid(results, context.stakes, context.players))

        def goal(cubes: int) -> Floats:
            chances = self.after_turn(context, paid(), cubes + results.cubes)
            return np.asarray(chances[context.tumbler])

        return Play(Solution(results, goal, ("win", self.solved, context.key)), context)

    def against_best_bets(self, context: TurnContext, seat: int, one_side: bool) -> ColumnPass:
        """The tumbler's chance in each layout of this seat's markers, if it bets to spoil it."""
        results, layouts = results_of(context.rules), Layouts(context, seat, one_side)

        @cache
        def cases() -> Cases:
            return layouts.cases(np.arange(len(results.gears)))

        def goals(cubes: int) -> Floats:
            rows, paid, numbers = cases()
            chances = self.after_turn(context, paid, cubes + results.cubes[rows])
            return np.asarray(chances[context.tumbler][numbers])

        key = "win", self.solved, context.key, seat, one_side
        spoil = partial(layouts.bet_if_better, better=np.minimum)
        # Nobody bets by the columns of `one_side`, so they need not fill the cache.
        return ColumnPass(results, goals, key, spoil, share=not one_side)

    def solution(self, context: TurnContext) -> Solution:
        """The tumbler fears the richest rival who still has markers."""
        holding = [seat for seat in context.gamblers if context.markers(seat)]
        if not holding:
            return self.against_placed_bets(context).solution
        feared = max(holding, key=context.gears.__getitem__)
        return self.against_best_bets(context, feared, one_side=context.players > 2).solution()

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        hold = Position(dice, game.position.cubes)
        play = self.against_likely_bets(TurnContext.of(game).after_buying(dice), hold)
        return play.solution.value(Moment(hold)), play

    def against_likely_bets(self, context: TurnContext, hold: Position) -> Play:
        """The best play if all markers are placed at once, as if the tumbler played for gears."""
        odds = hold_odds(context.rules, context.players, context.pot, hold)
        return self.against_placed_bets(with_all_markers(context, odds.results))

    def as_shown(self, game: Game, seat: int, worths: Floats) -> Floats:
        """Scale all odds alike, so that the best choice has the seat's present chance.

        Each seat's choices are valued with other short cuts, so unscaled they would not add up.
        """
        worths = worths.clip(0, 1)
        best, present = worths[0], self.chances(game)[seat]
        if not all(1e-9 < chance < 1 - 1e-9 for chance in (best, present)):
            return worths
        raised = worths * present * (1 - best)
        return np.asarray(raised / (raised + (1 - worths) * (1 - present) * best))


class TwoPlayerObjective(WinObjective):
    """With one gambler the turn is a zero-sum game, which is played exactly."""

    def within_turn(self, context: TurnContext, moment: Moment) -> Floats:
        chance = self.solution(context).value(moment)
        return np.roll([chance, 1 - chance], context.tumbler)

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        context, hold = TurnContext.of(game).after_buying(dice), Position(dice, game.position.cubes)
        # Every hand needs a solution of its own, and all 45 layouts would take too long.
        solution = self.against_best_bets(context, 1 - game.tumbler, one_side=True).solution()
        return solution.value(Moment(hold)), Play(solution, context)

    def betting(self, context: TurnContext, hold: Position, seat: int) -> list[BetValue]:
        columns = self.against_best_bets(context, seat, one_side=False)
        tumblers_chances = columns.at_hold(hold).tolist()

        def choice(move: Move, tumblers_chance: float, layout: int) -> BetValue:
            play = Play(columns.solution(layout), context)
            return BetValue(move, 1 - tumblers_chance, play, hold)

        after_bets = Layouts(context, seat).after_bet[0].tolist()
        return [choice(Move(seat, "pass"), columns.undisturbed(hold), 0)] + [
            choice(Move(seat, "bet", on=side), tumblers_chances[layout], layout)
            for side, layout in zip(context.rules.sides, after_bets, strict=True)
            if layout
        ]


class SolvedObjective(TwoPlayerObjective):
    """Two players under rules for which there is a table."""

    equal: ClassVar[float] = 2e-6
    solved: ClassVar[bool] = True

    def __init__(self, table: SolvedGame) -> None:
        self.table = table

    def between_turns(self, context: TurnContext, scores: Scores) -> Floats:
        chance = self.table.before_the_buy(*scores.gears, *scores.cubes)
        return np.array([chance, 1 - chance])

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        context = TurnContext.of(game).after_buying(dice)
        seats = game.tumbler, 1 - game.tumbler
        position = *(context.gears[seat] for seat in seats), *(game.cubes[seat] for seat in seats)
        return self.table.after_the_buy(position, dice), self.against_placed_bets(context)

    def as_shown(self, game: Game, seat: int, worths: Floats) -> Floats:
        return worths.clip(0, 1)


def win_objective(game: Game) -> WinObjective:
    """The most exact objective that there is for this game."""
    if game.solo:
        raise ValueError("a chance to win needs two or more players; solo is played for the score")
    if len(game.players) > 2:
        return WinObjective()
    table = load_table(game.rules)
    return SolvedObjective(table) if table else TwoPlayerObjective()


def scores_after(context: TurnContext, paid: Ints, cubes: Ints) -> Scores:
    """The games after each column of `paid`, if the tumbler is then due to hold `cubes`."""
    order = [*context.gamblers, context.tumbler]
    gears = paid[order] + np.array(context.gears)[order, None]
    held = np.array(context.cubes)[order, None].repeat(len(cubes), axis=1)
    held[-1] = np.minimum(cubes, context.rules.cube_supply - sum(context.cubes))
    return Scores(gears, held, context.pot - paid.sum(axis=0))
