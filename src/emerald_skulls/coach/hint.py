"""A hint: every choice that a seat has now, best first, and why the best is best."""

from collections.abc import Sequence

from ..evaluation.marker_values import Markers, Wager
from ..evaluation.move_values import cube_prices, plays, yardstick_of
from ..rules.game import Game
from ..rules.moves import as_command
from ..rules.ruleset.model import Ruleset
from .phrases import label, say
from .reasons import Choice, kept_marker, why, why_it_wins
from .types import Hint, HintOption, Measure, Option, ToWin
from .winning import way_to_win


def hint(game: Game, seat: int) -> Hint:
    """The seat must have a choice: a bet, or a tumbler's move other than a roll or a draw."""
    options: Sequence[Choice] = plays(game) if seat == game.tumbler else _wagers(game, seat)
    return {
        "seat": seat,
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "cube_worth": None if game.solo else next_cube(game),
        "options": [_with_figures(game.rules, option) for option in options],
        "why": why(game.rules, options),
        "to_win": _to_win(game, options),
    }


def measure(game: Game) -> Measure:
    return "final_score" if game.solo else "turn"


def next_cube(game: Game) -> float:
    """What one more cube is worth to the tumbler."""
    held, *more = cube_prices(game, game.pot)[game.position.cubes :]
    return float(more[0] - held) if more else 0


def described(rules: Ruleset, option: Choice) -> Option:
    move = option.move
    return {"command": as_command(move), "label": label(rules, move), "worth": option.worth}


def _wagers(game: Game, seat: int) -> list[Wager]:
    wagers = Markers(yardstick_of(game).solution).wagers(game, seat)
    best_bet = next(wager for wager in wagers if wager.move.on)
    return [
        wager if wager.move.on else wager._replace(gears=kept_marker(best_bet, wager))
        for wager in wagers
    ]


def _with_figures(rules: Ruleset, option: Choice) -> HintOption:
    named = described(rules, option)
    if not isinstance(option, Wager):
        forecast = option.forecast
        return {**named, "gears": forecast.gears, "cubes": forecast.cubes, "bust": forecast.bust}
    if option.move.on:
        return {**named, "gears": option.gears, "chance": option.chance, "pays": option.pays}
    return {**named, "gears": option.gears}


def _to_win(game: Game, options: Sequence[Choice]) -> ToWin | None:
    way = way_to_win(game, options[0].move)
    if way is None:
        return None
    place = [option.move for option in options].index(way.move)
    gap = options[0].worth - options[place].worth
    return {"option": place, "why": why_it_wins(game.rules, way, gap)}
