"""A table as everyone may see it. No token is in it, and no seed until it is revealed."""

from collections.abc import Callable
from typing import cast

from ...rules.moves import CommandDict, Move, as_command
from ...rules.record import VERSION_WITH_METHOD
from .. import hold
from ..dice.rolls import DAILY_METHOD, commitment
from ..handlers import hints, seating, setup
from ..handlers.playing import started_game
from ..state import Player, TableState
from ..table import Table
from ..tally import tally
from .game import game_view
from .rules import rules_view
from .types import ClockView, DiceView, HoldView, PlayerView, RoomView, TableRecord, TableView

Section = tuple[object, Callable[[], object]]
"""A key that changes whenever the section may have, and a function that builds the section."""


def sections(table: Table, now: float) -> dict[str, Section]:
    """The view's parts by name, so that a broadcast can build only those that changed."""
    state, game = table.state, table.state.game
    setup_key = state.setup_seq, state.stage
    room_key = setup_key, state.stood_in, table.presence.change_key(now)
    return {
        "room": (room_key, lambda: _room(table, now)),
        "rules": (setup_key, lambda: rules_view(state.rules)),
        "game": (game and len(game.moves), lambda: game and game_view(game)),
        "hold": (state.seq, lambda: _hold(state)),
        "legal": (state.seq, lambda: _legal(state)),
        "dice": ((setup_key, table.day_is_over), lambda: _dice(state, table.day_is_over)),
    }


def table_view(table: Table, now: float) -> TableView:
    return cast("TableView", {name: make() for name, (_, make) in sections(table, now).items()})


def clock_view(table: Table, now: float) -> ClockView | None:
    countdown = table.clocks.shown(table.state, now)
    if countdown is None:
        return None
    return {
        "kind": countdown.kind,
        "ms_left": max(round((countdown.end - now) * 1000), 0),
        "ms_total": round(countdown.length * 1000),
    }


def legal_for(state: TableState, sender: Player) -> list[CommandDict]:
    """What a token may send: its own seat's commands, and its guests' with their `seat`."""
    legal = _legal(state)
    guests = [seat for seat, player in enumerate(state.players) if player.keeper == sender.id]
    for_guests = [
        cast("CommandDict", {**command, "seat": seat}) for seat in guests for command in legal[seat]
    ]
    return legal[state.seat_of(sender)] + for_guests


def record(state: TableState, day_is_over: bool = False) -> TableRecord:
    written: TableRecord = {**started_game(state).to_record(), "dice": _dice(state, day_is_over)}
    if state.daily:
        written["version"] = VERSION_WITH_METHOD
    return written


def _room(table: Table, now: float) -> RoomView:
    state, presence = table.state, table.presence
    players: list[PlayerView] = [
        {
            "id": player.id,
            "name": player.name,
            "bot": player.bot,
            "stand_in": player.stand_in,
            "keeper": player.keeper,
            "online": player.bot is not None or presence.online(state, player, now),
        }
        for player in state.players
    ]
    return {
        "code": state.code,
        "stage": state.stage,
        "players": players,
        "goblins": seating.goblins(state),
        "host": state.host,
        "settings": state.settings,
        "pots": setup.pots(state),
        "par": table.par,
        "hints": hints.view(state),
        "stood_in": state.stood_in,
        "paused": state.paused,
        "reading": table.waits_for_reader,
        "newcomers": [player.id for player in state.players if presence.status(player).newcomer],
        "spectators": presence.spectators(state),
        "club": state.club is not None,
        "night": state.night,
        "closed": state.closed,
        "rematch": state.rematch,
        "rematch_of": state.rematch_of,
        "tally": tally(state),
        "daily": state.daily["day"] if state.daily else None,
    }


def _hold(state: TableState) -> HoldView | None:
    if state.hold is None:
        return None
    return {
        "opened": state.hold.opened,
        "roll_waiting": state.hold.roll_waiting,
        "waiting_for": hold.waiting_for(state),
        "passed": sorted(state.hold.passed),
        "sitting_out": sorted(state.sitting_out),
    }


def _legal(state: TableState) -> list[list[CommandDict]]:
    moves = hold.legal_moves(state)
    if state.game is None and (host := state.player(state.host)):
        seat = state.seat_of(host)
        moves[seat].append(Move(seat, "start"))
    return [[as_command(move) for move in of_seat] for of_seat in moves]


def _dice(state: TableState, day_is_over: bool) -> DiceView:
    revealed = day_is_over if state.daily else state.stage == "over"
    entropy = sorted(state.entropy.items())
    dice: DiceView = {
        "commitment": commitment(state.seed),
        "entropy": [{"player": player, "value": value} for player, value in entropy],
        "seed": state.seed if revealed else None,
    }
    if state.daily:
        dice["method"], dice["day"] = DAILY_METHOD, state.daily["day"]
    return dice
