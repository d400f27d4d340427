"""A record as a series of views, for pages that step through a game without a table."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from ...rules.game import Game
from ...rules.moves import as_command
from .events import settled
from .game import game_view
from .rules import rules_view
from .types import Event, Frame


def replay_json(record: Mapping[str, Any], legal: bool = True) -> bytes:
    """A record's `Replay` as JSON, with or without the `legal` commands.

    Each frame is encoded at once, since a long game's frames take tens of megabytes as objects.
    Raises `BadRecord` or `IllegalMove`.
    """
    frames: list[bytes] = []
    turns_settled = 0
    for game in Game.steps(record):
        events: list[Event] = [move.to_dict() for move in game.moves[-1:]]
        events += [settled(game.rules, turn) for turn in game.settlements[turns_settled:]]
        turns_settled = len(game.settlements)
        frame: Frame = {"game": game_view(game), "events": events}
        if legal:
            frame["legal"] = [list(map(as_command, game.legal_moves(seat))) for seat in game.seats]
        frames.append(to_json(frame))
    rules, players = to_json(rules_view(game.rules)), to_json(game.players)
    return b'{"rules":%b,"players":%b,"frames":[%b]}' % (rules, players, b",".join(frames))
