"""A hint: every choice that a seat has now, best first, and why the best is best."""

from collections.abc import Sequence

from ..evaluation.bet_values import BetValue
from ..evaluation.choices import Choice, rank_choices
from ..evaluation.cube_values import next_cube_worth
from ..evaluation.gears_objective import GEARS
from ..evaluation.solo.score_objective import SCORE
from ..rules.game import Game
from ..rules.moves import as_command
from ..rules.ruleset.model import Ruleset
from .phrases import label, say
from .reasons import kept_marker, why, why_it_wins
from .to_win import way_to_win
from .types import Hint, HintOption, Measure, Option, ToWin


def hint(game: Game, seat: int) -> Hint:
    """Rank the seat's choices, and explain the best.

    The seat must have a choice: a bet, or a tumbler's move other than a roll or a draw.
    """
    options = rank_choices(game, seat, SCORE if game.solo else GEARS)
    return {
        "seat": seat,
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "cube_worth": None if game.solo else next_cube_worth(game),
        "options": [_with_figures(game.rules, option, options) for option in options],
        "why": why(game.rules, options),
        "to_win": _to_win(game, options),
    }


def measure(game: Game) -> Measure:
    return "final_score" if game.solo else "turn"


def described(rules: Ruleset, option: Choice) -> Option:
    move = option.move
    return {"command": as_command(move), "label": label(rules, move), "worth": option.worth}


def _with_figures(rules: Ruleset, option: Choice, options: Sequence[Choice]) -> HintOption:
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
    else:
        best_bet = next(bet for bet in options if isinstance(bet, BetValue) and bet.move.on)
        entry["gears"] = kept_marker(best_bet, option)
    return entry


def _to_win(game: Game, options: Sequence[Choice]) -> ToWin | None:
    way = way_to_win(game, options[0].move)
    if way is None:
        return None
    place = [option.move for option in options].index(way.move)
    gap = options[0].worth - options[place].worth
    return {"option": place, "why": why_it_wins(game.rules, way, gap)}
