"""Draws the coach's hint, which takes the place of the cards' panel."""

from rich.text import Text

from ...coach.phrases import win_percent
from ...coach.types import HintOption
from ...rules.game import Game
from ...rules.moves import Move
from ..solver_progress import prepare_solver
from .panels import PANEL_LINES
from .question import Question
from .translator import Translator
from .widgets import BRASS, EMERALD, FAINT, cell, plain, wrapped


def hint_lines(game: Game, words: Translator, seat: int, question: Question) -> list[Text]:
    """Give the coach's reason, and then as many of the choices as fit, best first."""
    prepare_solver(game.rules)
    from ...coach.hint import hint

    advice = hint(game, seat, "win_chance")
    why = plain(advice["why"][words.language], EMERALD)
    if "solved" in advice:
        why += plain(words("hint.solved" if advice["solved"] else "hint.estimated"), FAINT)
    lines = wrapped(why)
    for option in advice["options"]:
        command = option["command"]
        move = None if command["do"] == "pass" else Move.from_dict({**command, "seat": seat})
        key = cell(plain(question.key_for(move) or words("enter"), BRASS), 10)
        label = cell(plain(option["label"][words.language]), 35)
        lines.append(key + label + plain(" " + _figures(words, option, advice["measure"])))
    return lines[:PANEL_LINES]


def _figures(words: Translator, option: HintOption, measure: str) -> str:
    if measure == "final_score":
        return words("hint.final_score", worth=option["worth"], bust=option["bust"])
    wins = win_percent(option["worth"], decimals=1)
    if "bust" in option:
        return words("hint.dice", wins=wins, gears=option["gears"], bust=option["bust"])
    if "chance" in option:
        return words("hint.bet", wins=wins, gears=option["gears"], chance=option["chance"])
    return words("hint.pass", wins=wins)
