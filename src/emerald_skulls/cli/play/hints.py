"""The coach's hint, in the lines where the cards were."""

from typing import Any

from rich.text import Text

from ...rules.game import Game
from ...rules.moves import Move
from ..solver_progress import prepare_solver
from .panels import PANEL_LINES
from .question import Question
from .widgets import BRASS, EMERALD, cell, plain, wrapped
from .words import Words


def hint_lines(game: Game, words: Words, seat: int, question: Question) -> list[Text]:
    """Why the best is best, and then as many of the choices as fit, best first."""
    prepare_solver(game.rules)
    from ...coach.hint import hint

    advice = hint(game, seat)
    reasons = [advice["why"], *([advice["to_win"]["why"]] if advice["to_win"] else [])]
    lines = [line for why in reasons for line in wrapped(plain(why[words.language], EMERALD))]
    for option in advice["options"]:
        command = option["command"]
        move = None if command["do"] == "pass" else Move.from_dict(command | {"seat": seat})
        key = cell(plain(question.key_for(move) or words("enter"), BRASS), 10)
        label = cell(plain(option["label"][words.language]), 35)
        lines.append(key + label + plain(" " + _figures(words, option, advice["measure"])))
    return lines[:PANEL_LINES]


def _figures(words: Words, option: dict[str, Any], measure: str) -> str:
    if "bust" in option:
        return words(f"hint.{measure}", **option)
    return words("hint.bet" if "chance" in option else "hint.pass", **option)
