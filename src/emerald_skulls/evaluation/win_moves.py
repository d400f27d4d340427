"""Finds the buy, the bet or the move with the dice that does most for the chance to win."""

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.arrays import Floats, groups
from ..solver.forward_pass import ForwardPass
from ..solver.memory import remembered
from ..solver.moment import Moment
from ..solver.odds import Odds
from ..solver.payments import gears_paid
from ..solver.results import results_of
from ..solver.solution import Solution
from .bet_values import best_bet, next_marker_gears
from .gears_objective import hold_odds
from .tumbler_style import solution_for, tumblers_style
from .win_chance import leads
from .win_objective import MASTERS_EDGE, TurnContext, best_to_win

NOISE = 1e-9
"""Chances that differ by less than this are equal but for rounding."""
BETS_WEIGHED, SIDES_PLANNED = 3, 5
"""Of the sides that promise the most gears, so many are candidates for this hold, and for later."""


def move_to_win(game: Game, seat: int) -> Move | None:
    """The seat's best move for winning a game of two or more. None is a gambler's pass."""
    if seat != game.tumbler:
        return _bet_to_win(game, seat)
    if game.phase == "buy":
        return max(game.legal_moves(seat), key=lambda buy: _buy_utility(game, buy))
    return best_to_win(TurnContext.of(game, MASTERS_EDGE)).best_move(Moment.of(game), seat)


def move_chances(game: Game) -> dict[Move, float]:
    """The tumbler's chance to win after each move with the dice."""
    if not game.solo:
        return best_to_win(TurnContext.of(game)).move_values(Moment.of(game), game.tumbler)
    # In solo the score is the aim, so only a certain win counts.
    sure = sure_wins(game)
    return {move: float(move in sure) for move in game.legal_moves(game.tumbler)}


def sure_wins(game: Game) -> set[Move]:
    """The moves after which the tumbler can end the game ahead in this turn, whatever is rolled."""
    results = results_of(game.rules)
    paid = gears_paid(results, game.stakes, len(game.players))
    gears = paid + np.array([*map(game.gears, game.seats), game.opposition_gears])[:, None]
    wins = (paid.sum(axis=0) == game.pot) & (leads(gears)[game.tumbler] > 0)
    solution = Solution(results, lambda cubes: wins.astype(float))
    chances = solution.move_values(Moment.of(game), game.tumbler)
    return {move for move, chance in chances.items() if chance > 1 - NOISE}


def _buy_utility(game: Game, buy: Move) -> float:
    """The utility of buying this hand, allowing for the bets that rivals would make on it."""
    bought = game.copy()
    bought.play(buy)
    context = _with_rival_bets(TurnContext.of(bought, MASTERS_EDGE), bought.position, buy.seat)
    return best_to_win(context).value(Moment.of(bought))


def _bet_to_win(game: Game, seat: int) -> Move | None:
    """The bet that does most for the chance to win, or None if waiting does more."""
    context, hold, style = TurnContext.of(game, MASTERS_EDGE), game.position, tumblers_style(game)
    forward_pass = _forward_pass(solution_for(style, game), hold)
    most, values = _weigh_against_waiting(context, hold, seat, forward_pass)
    best = None
    for side in sorted(values, key=values.__getitem__, reverse=True):
        value = values[side]
        if value > most and style == "to win":
            with_bet = context.with_marker(seat, side)
            value -= _loss_to_dodging(with_bet, hold, seat, forward_pass.odds)
        if value > most:
            best, most = side, value
    return Move(seat, "bet", on=best) if best else None


def _with_rival_bets(context: TurnContext, hold: Position, seat: int) -> TurnContext:
    """Add the bets that the gamblers other than `seat` would make in this hold, as experts."""
    players = len(context.gears)
    rivals = [(seat + step) % players for step in range(1, players)]
    for rival in rivals * context.rules.markers:
        if sides := context.open_sides(rival):
            odds = hold_odds(context.rules, players, context.pot, hold)
            if side := best_bet(context.rules, context.stakes, odds, sides):
                context = context.with_marker(rival, side)
    return context


class _Plans:
    """Numbers every way in which one gambler's markers may lie, each after those it leads to."""

    def __init__(self, seat: int, sides: list[str]) -> None:
        self._seat, self._sides = seat, sides
        self._numbers: dict[TurnContext, int] = {}
        self._with_one_more: dict[int, list[int]] = {}

    def add(self, context: TurnContext) -> int:
        if context not in self._numbers:
            sides = [side for side in context.open_sides(self._seat) if side in self._sides]
            later = [self.add(context.with_marker(self._seat, side)) for side in sides]
            self._numbers[context] = number = len(self._numbers)
            if later:
                self._with_one_more[number] = [number, *later]
        return self._numbers[context]

    def bet_if_better(self, values: Floats) -> Floats:
        """Raise each plan's value (last axis) to that of the best plan with more markers."""
        values = values.copy()
        for plan, options in self._with_one_more.items():
            values[..., plan] = values[..., options].max(axis=-1)
        return values

    def utility(self, odds: Odds) -> Floats:
        """The utility by way to end and plan. Cases that pay alike are evaluated only once."""
        contexts = list(self._numbers)
        members, end = groups(np.array([odds.rows, odds.cubes]))
        rows, cubes = odds.rows[members], odds.cubes[members]
        held = cubes + odds.results.cubes[rows]
        paid = np.hstack([context.paid()[:, rows] for context in contexts])
        cases = np.vstack([paid, np.tile(held, len(contexts))])
        members, case = groups(cases)
        values = contexts[0].utility(self._seat, cases[:-1, members], cases[-1, members])
        return values[case].reshape(len(contexts), -1).T[end]


def _weigh_against_waiting(
    context: TurnContext, hold: Position, seat: int, forward_pass: ForwardPass
) -> tuple[float, dict[str, float]]:
    """The utility of passing and of the most promising bets, if later markers are well timed."""
    gears = next_marker_gears(context.rules, context.stakes, forward_pass.odds.by_result)
    sides = [side for side in context.open_sides(seat) if gears[side] > 0]
    sides.sort(key=gears.__getitem__, reverse=True)

    plans = _Plans(seat, sides[:SIDES_PLANNED])
    passing = plans.add(_with_rival_bets(context, hold, seat))
    betting = {
        side: plans.add(_with_rival_bets(context.with_marker(seat, side), hold, seat))
        for side in sides[:BETS_WEIGHED]
    }
    rolled = forward_pass.mean(plans.utility(forward_pass.odds), at_holds=plans.bet_if_better)
    # A gambler who passes is out of this hold, while one who bets gets another go.
    another_go = plans.bet_if_better(rolled)
    return rolled[passing], {side: another_go[plan] for side, plan in betting.items()}


def _loss_to_dodging(context: TurnContext, hold: Position, seat: int, unchanged: Odds) -> float:
    """What `seat` loses because the tumbler sees the newest marker and plays differently."""
    goal = context.goal(seat)
    return max(0, unchanged.expect(goal) - best_to_win(context).odds(Moment(hold)).expect(goal))


@remembered(megabytes=12, key=lambda solution, hold: (solution.key, solution.results.key, hold))
def _forward_pass(solution: Solution, hold: Position) -> ForwardPass:
    return solution.forward_pass(hold)
