"""The bot that takes the most gears that it can expect."""

from collections.abc import Iterable

from ..evaluation.cube_values import worth_under
from ..evaluation.objectives import Forecast, best_for_gears, bet_values, buy_values, forecast
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes
from ..solver.moment import Moment

KEPT_MARKER = 0.28
"""What a marker tends to earn at a later hold, as a share of the cards' mean first slot."""


class ExpertBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        rules, players = game.rules, len(game.players)
        if seat != game.tumbler:
            sides = [str(move.on) for move in game.legal_moves(seat)]
            ahead = forecast(rules, players, game.pot, game.position)
            side = best_bet(rules, game.stakes, ahead, sides)
            return Move(seat, "bet", on=side) if side else None
        if game.phase == "buy":
            values = buy_values(game)
            return max(values, key=values.__getitem__)
        return best_for_gears(rules, players, game.pot).best_move(Moment.of(game), seat)


def best_bet(rules: Ruleset, stakes: Stakes, ahead: Forecast, sides: Iterable[str]) -> str | None:
    """The side that promises the most, unless that is less than a marker usually earns later."""
    values = bet_values(rules, stakes, ahead.results)
    best = max(sides, key=values.__getitem__, default=None)
    first_slot = sum(rules.bets[side].pays[0] for side in rules.sides) / len(rules.sides)
    # The tumbler is paid first, so a low pot leaves less for any bet.
    fullness = min(1, stakes.pot / (2 * worth_under(rules).turn))
    kept = KEPT_MARKER * first_slot * fullness * ahead.another_hold
    return best if best and values[best] > kept else None
