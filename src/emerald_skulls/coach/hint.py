"""A hint: every choice that a seat has now, best first, and why the best is best."""

from collections.abc import Sequence
from functools import reduce
from typing import get_args

import numpy as np

from ..evaluation.bet_values import BetValue
from ..evaluation.choices import Choice, rank_choices
from ..evaluation.cube_values import next_cube_worth
from ..evaluation.gears_objective import GEARS
from ..evaluation.solo.score_objective import SCORE
from ..evaluation.turn_context import TurnContext
from ..evaluation.win_estimate import Scores
from ..evaluation.win_objective import WinObjective, win_objective
from ..rules.game import Game
from ..rules.moves import as_command
from ..rules.ruleset.cards import TextDict
from ..rules.ruleset.model import Ruleset
from .phrases import joined, label, say
from .reasons import kept_marker, why, why_it_wins
from .to_win import way_to_win
from .types import AskedMeasure, Hint, HintOption, Measure, Option, ToWin
from .win_reasons import why_for_the_win


def hint(game: Game, seat: int, measure: AskedMeasure | None = None) -> Hint:
    """Rank the seat's choices, and explain the best. Solo ignores the `measure`.

    The seat must have a choice: a bet, or a tumbler's move other than a roll or a draw.
    """
    if counts_the_win(game, measure):
        return _hint_for_the_win(game, seat)
    return _hint_for_gears(game, seat)


def counts_the_win(game: Game, asked: AskedMeasure | None) -> bool:
    """Whether worths are chances to win if this measure is asked for."""
    known = get_args(AskedMeasure)
    if asked is not None and asked not in known:
        raise ValueError(f"there is no measure {asked!r}; choose {' or '.join(known)}")
    return asked == "win_chance" and not game.solo


def measure(game: Game) -> Measure:
    """What worths count if they are not chances to win."""
    return "final_score" if game.solo else "turn"


def gears_yardstick(game: Game) -> TextDict:
    """Explain `measure`, with a word on cubes and on markers only if the game has them."""
    sentences = [say(measure(game))]
    if game.rules.has_cubes:
        sentences.append(say("counts.cubes"))
    if game.rules.markers and not game.solo:
        sentences.append(say("counts.markers"))
    return reduce(joined, sentences)


def win_yardstick(objective: WinObjective) -> TextDict:
    return say("win_chance.solved" if objective.solved else "win_chance.estimated")


def described(rules: Ruleset, option: Choice) -> Option:
    move = option.move
    return {"command": as_command(move), "label": label(rules, move), "worth": option.worth}


def with_figures(rules: Ruleset, option: Choice) -> HintOption:
    """An option with its gears and its risk. A pass brings no gears."""
    named = described(rules, option)
    gears = option.gears if isinstance(option, BetValue) else option.forecast.gears
    entry: HintOption = {
        "command": named["command"],
        "label": named["label"],
        "worth": option.worth,
        "gears": gears,
    }
    if not isinstance(option, BetValue):
        entry["cubes"], entry["bust"] = option.forecast.cubes, option.forecast.bust
    elif option.move.on:
        entry["chance"], entry["pays"] = option.chance, option.pays
    return entry


def _hint_for_the_win(game: Game, seat: int) -> Hint:
    objective = win_objective(game)
    options = rank_choices(game, seat, objective)
    return {
        "seat": seat,
        "measure": "win_chance",
        "solved": objective.solved,
        "yardstick": win_yardstick(objective),
        "cube_worth": _cube_chance(game, objective),
        "options": [with_figures(game.rules, option) for option in options],
        "why": why_for_the_win(game, options),
        "to_win": None,
    }


def _cube_chance(game: Game, objective: WinObjective) -> float:
    """What one more cube adds to the tumbler's chance, in a turn that starts at these scores."""
    if not game.rules.has_cubes or sum(game.cubes) >= game.rules.cube_supply:
        return 0
    context = TurnContext.of(game)
    order = [game.tumbler, *context.gamblers]
    # Two cases side by side: the scores as they are, and with the cube.
    gears, cubes = np.array([context.gears, game.cubes])[:, order, None].repeat(2, axis=2)
    cubes[0, 1] += 1
    scores = Scores(gears, cubes, np.full(2, game.pot))
    without, with_it = objective.between_turns(context, scores)[0].tolist()
    return max(float(with_it - without), 0)


def _hint_for_gears(game: Game, seat: int) -> Hint:
    options = rank_choices(game, seat, SCORE if game.solo else GEARS)
    return {
        "seat": seat,
        "measure": measure(game),
        "yardstick": gears_yardstick(game),
        "cube_worth": None if game.solo else next_cube_worth(game),
        "options": [_with_kept_marker(game.rules, option, options) for option in options],
        "why": why(game.rules, options),
        "to_win": _to_win(game, options),
    }


def _with_kept_marker(rules: Ruleset, option: Choice, options: Sequence[Choice]) -> HintOption:
    """As `with_figures`, but a pass has the gears that the marker will bring later."""
    entry = with_figures(rules, option)
    if isinstance(option, BetValue) and not option.move.on:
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
