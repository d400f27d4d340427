"""A record as a series of views, for pages that step through a game without a table."""

from collections.abc import Mapping
from typing import Any

from ...rules.game import Game
from ...rules.moves import as_command
from .events import settled
from .game import game_view
from .rules import rules_view
from .types import Event, Frame, Replay


def frames(record: Mapping[str, Any], legal: bool = True) -> Replay:
    """Replay a record into frames, with or without the `legal` commands.

    Raises `BadRecord` or `IllegalMove`.
    """
    shown: list[Frame] = []
    turns_settled = 0
    for game in Game.steps(record):
        events: list[Event] = [move.to_dict() for move in game.moves[-1:]]
        events += [settled(game.rules, turn) for turn in game.settlements[turns_settled:]]
        turns_settled = len(game.settlements)
        frame: Frame = {"game": game_view(game), "events": events}
        if legal:
            frame["legal"] = [list(map(as_command, game.legal_moves(seat))) for seat in game.seats]
        shown.append(frame)
    return {"rules": rules_view(game.rules), "players": game.players, "frames": shown}
