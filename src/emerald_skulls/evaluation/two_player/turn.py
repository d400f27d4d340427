"""Perfect play of one turn of a solved two-player game: the buy, the dice and the bets.

It solves the turn in NumPy, as `kernel.py` does for the whole table, so play needs no Numba.
"""

import numpy as np

from ...rules import turn
from ...rules.board import Outcome, Position
from ...rules.game import Game
from ...rules.moves import Move
from ...solver.arrays import Floats
from ...solver.backward_pass import Stage
from ...solver.graph import CHICKEN, PLACED, REROLL
from ...solver.memory import remembered
from ...solver.moment import Moment, choices
from ...solver.payments import cubes_held
from ...solver.results import results_of
from ..win_objective import TurnContext
from .layouts import Layouts
from .table import Chances, SolvedGame, load_table


def solved_game(game: Game) -> SolvedGame | None:
    """The table for this game, if it has two players and its rules are solved."""
    return load_table(game.rules) if len(game.players) == 2 else None


def dice_to_buy(game: Game, table: SolvedGame) -> int:
    seats = game.tumbler, 1 - game.tumbler
    return int(table.dice[table.locate(*map(game.gears, seats), *(game.cubes[s] for s in seats))])


def choice_chances(game: Game, seat: int, table: SolvedGame) -> dict[Move | None, float]:
    """The seat's chance to win after each of its choices past the buy. None is a pass."""
    solution = TurnSolution(TurnContext.of(game), table)
    if seat == game.tumbler:
        moments = choices(game.rules, Moment.of(game), seat)
        return {move: solution.chance(then) for move, then in moments.items()}
    after_bets = solution.at_hold(game.position)[solution.layouts.with_one_more[0]]
    by_side = dict(zip(game.rules.sides, after_bets.tolist(), strict=True))
    chances: dict[Move | None, float] = {None: 1 - solution.after_pass(game.position)}
    return chances | {bet: 1 - by_side[str(bet.on)] for bet in game.legal_moves(seat)}


class TurnSolution:
    """The tumbler's chance to win at any moment of a turn, if both players are perfect.

    Each array has a column for each layout of the markers. Stages are solved on demand.
    """

    def __init__(self, context: TurnContext, table: SolvedGame) -> None:
        self._context, self._table = context, table
        self._results = results_of(context.rules)
        self.layouts = Layouts(self._results, dict(context.bets))
        self._endings: dict[int, Chances] = {}

    def chance(self, moment: Moment) -> float:
        """The chance at a moment that a move leads to. In a hold, the gambler may still bet."""
        position = moment.position
        if outcome := moment.outcome:
            return self._ending(outcome, position.cubes, moment.payout)
        going_on = float(self.at_hold(position)[0])
        if moment.phase == "hold":
            return going_on
        return max(going_on, self._ending(turn.outcome(position, "chicken"), position.cubes))

    def at_hold(self, position: Position) -> Chances:
        """The chance by layout, while the gambler may still add markers."""
        stage, hold = self._find(position)
        return np.asarray(self._solved(stage)[0][hold])

    def after_pass(self, position: Position) -> float:
        """The chance if no marker is added in this hold."""
        stage, hold = self._find(position)
        return float(self._solved(stage)[1][hold])

    def _find(self, position: Position) -> tuple[Stage, int]:
        dice = position.hand + position.board.placed
        return Stage(dice, position.cubes), self._results.graph.tiers[dice].find(position)

    def _ending(self, outcome: Outcome, cubes: int, chosen: str | None = None) -> float:
        rows = self._results.rows_of(outcome)
        if chosen:
            payouts = self._results.payouts
            rows = [row for row in rows if (payout := payouts[row]) and payout.name == chosen]
        return float(self._after_results(cubes)[rows, 0].max())

    def _after_results(self, cubes: int) -> Chances:
        """The chance after each result, for a tumbler who has this many cubes left."""
        if cubes not in self._endings:
            context, results, table = self._context, self._results, self._table
            tumbler, rival = context.tumbler, 1 - context.tumbler
            paid = np.minimum(results.gears, context.pot)[:, None]
            next_turn = table.locate(
                context.gears[rival] + np.minimum(self.layouts.due, context.pot - paid),
                context.gears[tumbler] + paid,
                context.cubes[rival],
                cubes_held(results, cubes, others=context.cubes[rival])[:, None],
            )
            self._endings[cubes] = 1 - table.chances[next_turn]
        return self._endings[cubes]

    @remembered(megabytes=16, key=lambda self, stage: (self._context.key, stage))
    def _solved(self, stage: Stage) -> tuple[Chances, Floats]:
        """The stage's holds: as `at_hold` gives them, and as `after_pass` does."""
        results, with_one_more = self._results, self.layouts.with_one_more
        tier = results.graph.tiers[stage.dice]
        kinds = self._after_results(stage.cubes)[results.choices].max(axis=0)
        # Zeros stand for a cube or a pick that is not possible, since no choice is worse. Such a
        # pick leads to the very last node.
        nodes = np.zeros((CHICKEN * tier.size + len(tier.outcomes) + 1, kinds.shape[1]), np.float32)
        nodes[CHICKEN * tier.size : -1] = kinds[results.kinds[tier.outcomes]]
        holds, placed, reroll, chicken = (
            nodes[block * tier.size :][: tier.size] for block in (0, PLACED, REROLL, CHICKEN)
        )
        if stage.cubes:
            after_cube = Stage(results.graph.dice_after_cube(stage.dice), stage.cubes - 1)
            reroll[:] = self._solved(after_cube)[0][tier.after_cube]
        after_pass = np.empty(tier.size)
        for here, options, chances, owners in tier.layers:
            np.maximum(reroll[here], nodes[tier.after_pick[here]], out=reroll[here])
            best = np.concatenate([nodes.take(table, axis=0).max(axis=0) for table in options])
            by_layout = np.array([np.bincount(owners, column) for column in best.T * chances])
            after_pass[here] = by_layout[0]
            for layout in reversed(range(len(with_one_more))):
                after_bets = by_layout[with_one_more[layout]].min(axis=0)
                np.minimum(by_layout[layout], after_bets, out=by_layout[layout])
            holds[here] = by_layout.T
            np.maximum(holds[here], chicken[here], out=placed[here])
        return holds.copy(), after_pass
