"""A table in a few lines, for a player's list of their games."""

from typing_extensions import TypedDict

from .. import hold
from ..state import Player, TableState
from .types import Stage


class PlayerOverview(TypedDict):
    """`gears` is null before the start. `yours` is true of the seats that the token plays."""

    name: str
    gears: int | None
    bot: bool
    yours: bool


class TableOverview(TypedDict):
    """`you` is the token's player id, and `opposition` the solo opposition's gears.

    `to_move` has the seats that may move now, the tumbler's first. A `closed` table is one that a
    club night's founder has stopped for good. `daily` is the day of a daily game.
    """

    stage: Stage
    you: str
    players: list[PlayerOverview]
    opposition: int | None
    to_move: list[int]
    paused: bool
    closed: bool
    daily: str | None


def overview(state: TableState, you: Player) -> TableOverview:
    game = state.game
    players: list[PlayerOverview] = [
        {
            "name": player.name,
            "gears": game.gears(seat) if game else None,
            "bot": player.bot is not None,
            "yours": you.id in (player.id, player.keeper),
        }
        for seat, player in enumerate(state.players)
    ]
    return {
        "stage": state.stage,
        "you": you.id,
        "players": players,
        "opposition": game.opposition_gears if game and game.solo else None,
        "to_move": _to_move(state),
        "paused": state.paused,
        "closed": state.closed,
        "daily": state.daily["day"] if state.daily else None,
    }


def _to_move(state: TableState) -> list[int]:
    if state.game is None or state.game.over or state.closed:
        return []
    tumbler = state.game.tumbler
    seats = [seat for seat, moves in enumerate(hold.legal_moves(state)) if moves]
    return sorted(seats, key=lambda seat: seat != tumbler) or [tumbler]
