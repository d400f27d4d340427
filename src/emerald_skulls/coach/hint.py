"""A hint: every choice that a seat has now, best first, and why the best is best."""

from collections.abc import Sequence

from ..evaluation.bet_values import BetEvaluator, BetValue
from ..evaluation.cube_values import next_cube_worth
from ..evaluation.move_values import ranked_moves, solved_turn
from ..rules.game import Game
from ..rules.moves import as_command
from ..rules.ruleset.model import Ruleset
from .phrases import label, say
from .reasons import Choice, kept_marker, why, why_it_wins
from .to_win import way_to_win
from .types import Hint, HintOption, Measure, Option, ToWin


def hint(game: Game, seat: int) -> Hint:
    """Rank the seat's choices, and explain the best.

    The seat must have a choice: a bet, or a tumbler's move other than a roll or a draw.
    """
    options: Sequence[Choice] = (
        ranked_moves(game) if seat == game.tumbler else _bet_options(game, seat)
    )
    return {
        "seat": seat,
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "cube_worth": None if game.solo else next_cube_worth(game),
        "options": [_with_figures(game.rules, option) for option in options],
        "why": why(game.rules, options),
        "to_win": _to_win(game, options),
    }


def measure(game: Game) -> Measure:
    return "final_score" if game.solo else "turn"


def described(rules: Ruleset, option: Choice) -> Option:
    move = option.move
    return {"command": as_command(move), "label": label(rules, move), "worth": option.worth}


def _bet_options(game: Game, seat: int) -> list[BetValue]:
    """The gambler's choices, with the worth of a kept marker as the `gears` of passing."""
    bets = BetEvaluator(solved_turn(game).solution).ranked_bets(game, seat)
    best_bet = next(bet for bet in bets if bet.move.on)
    return [bet if bet.move.on else bet._replace(gears=kept_marker(best_bet, bet)) for bet in bets]


def _with_figures(rules: Ruleset, option: Choice) -> HintOption:
    move = option.move
    gears = option.gears if isinstance(option, BetValue) else option.forecast.gears
    entry: HintOption = {
        "command": as_command(move),
        "label": label(rules, move),
        "worth": option.worth,
        "gears": gears,
    }
    if not isinstance(option, BetValue):
        entry["cubes"], entry["bust"] = option.forecast.cubes, option.forecast.bust
    elif move.on:
        entry["chance"], entry["pays"] = option.chance, option.pays
    return entry


def _to_win(game: Game, options: Sequence[Choice]) -> ToWin | None:
    way = way_to_win(game, options[0].move)
    if way is None:
        return None
    place = [option.move for option in options].index(way.move)
    gap = options[0].worth - options[place].worth
    return {"option": place, "why": why_it_wins(game.rules, way, gap)}
