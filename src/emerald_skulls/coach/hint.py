"""A hint: every choice that a seat has now, best first, and why the best is best."""

from collections.abc import Sequence
from typing import Any

from ..evaluation.marker_values import Markers, Wager
from ..evaluation.move_values import cube_prices, plays, yardstick_of
from ..rules.game import Game
from ..rules.moves import as_command
from ..rules.ruleset.model import Ruleset
from .phrases import label, say
from .reasons import Option, kept_marker, why, why_it_wins
from .winning import way_to_win


def hint(game: Game, seat: int) -> dict[str, Any]:
    """The seat must have a choice: a bet, or a tumbler's move other than a roll or a draw."""
    options: Sequence[Option] = plays(game) if seat == game.tumbler else _wagers(game, seat)
    return {
        "seat": seat,
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "cube_worth": None if game.solo else next_cube(game),
        "options": [described(game.rules, option) | _figures(option) for option in options],
        "why": why(game.rules, options),
        "to_win": _to_win(game, options),
    }


def measure(game: Game) -> str:
    return "final_score" if game.solo else "turn"


def next_cube(game: Game) -> float:
    """What one more cube is worth to the tumbler."""
    held, *more = cube_prices(game, game.pot)[game.position.cubes :]
    return float(more[0] - held) if more else 0


def described(rules: Ruleset, option: Option) -> dict[str, Any]:
    move = option.move
    return {"command": as_command(move), "label": label(rules, move), "worth": option.worth}


def _wagers(game: Game, seat: int) -> list[Wager]:
    wagers = Markers(yardstick_of(game).solution).wagers(game, seat)
    best_bet = next(wager for wager in wagers if wager.move.on)
    return [
        wager if wager.move.on else wager._replace(gears=kept_marker(best_bet, wager))
        for wager in wagers
    ]


def _figures(option: Option) -> dict[str, float]:
    if not isinstance(option, Wager):
        forecast = option.forecast
        return {"gears": forecast.gears, "cubes": forecast.cubes, "bust": forecast.bust}
    odds = {"chance": option.chance, "pays": option.pays} if option.move.on else {}
    return {"gears": option.gears, **odds}


def _to_win(game: Game, options: Sequence[Option]) -> dict[str, Any] | None:
    way = way_to_win(game, options[0].move)
    if way is None:
        return None
    place = [option.move for option in options].index(way.move)
    gap = options[0].worth - options[place].worth
    return {"option": place, "why": why_it_wins(game.rules, way, gap)}
