"""The `master` bot when it plays alone."""

from functools import lru_cache

from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import Ruleset
from ...solver.moment import Moment
from ...solver.results import results_of
from ...solver.solution import Solution
from .estimate import judgement_of
from .objective import Foresight, opposition_due, turn_goal
from .par import is_solved
from .solved_table import solved_table


class SoloMaster:
    """Plays each turn exactly, for the final score that each of its endings promises."""

    def choose(self, game: Game, seat: int) -> Move:
        rules, gears = game.rules, game.gears(seat)
        if game.card is None:
            dice = foresight(rules).dice_to_buy(gears, game.pot, game.cubes[seat])
            return Move(seat, "buy", dice=dice)
        return solve_turn(rules, gears, game.pot, game.card).best_move(Moment.of(game), seat)


def foresight(rules: Ruleset) -> Foresight:
    return solved_table() if is_solved(rules) else judgement_of(rules)


@lru_cache(maxsize=32)
def solve_turn(rules: Ruleset, gears: int, pot: int, card: int) -> Solution:
    """Its values are final scores. `gears` and `pot` are as the buy left them."""
    results, due = results_of(rules), opposition_due(rules, card)
    return Solution(results, turn_goal(results, foresight(rules), gears, pot, due))
