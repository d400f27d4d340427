"""Draws the coach's hint, which takes the place of the cards' panel."""

from rich.text import Text

from ...coach.types import HintOption
from ...rules.game import Game
from ...rules.moves import Move
from ..solver_progress import prepare_solver
from .panels import PANEL_LINES
from .question import Question
from .translator import Translator
from .widgets import BRASS, EMERALD, cell, plain, wrapped


def hint_lines(game: Game, words: Translator, seat: int, question: Question) -> list[Text]:
    """Give the coach's reason, and then as many of the choices as fit, best first."""
    prepare_solver(game.rules)
    from ...coach.hint import hint

    advice = hint(game, seat)
    reasons = [advice["why"], *([advice["to_win"]["why"]] if advice["to_win"] else [])]
    lines = [line for why in reasons for line in wrapped(plain(why[words.language], EMERALD))]
    for option in advice["options"]:
        command = option["command"]
        move = None if command["do"] == "pass" else Move.from_dict({**command, "seat": seat})
        key = cell(plain(question.key_for(move) or words("enter"), BRASS), 10)
        label = cell(plain(option["label"][words.language]), 35)
        lines.append(key + label + plain(" " + _figures(words, option, advice["measure"])))
    return lines[:PANEL_LINES]


def _figures(words: Translator, option: HintOption, measure: str) -> str:
    if "bust" in option:
        return words(f"hint.{measure}", worth=option["worth"], bust=option["bust"])
    if "chance" in option:
        return words("hint.bet", gears=option["gears"], chance=option["chance"])
    return words("hint.pass", gears=option["gears"])
