"""Checks who may send each command that is not a move, and passes it to its handler."""

from collections.abc import Callable, Iterator, Sequence

from ..commands import (
    AboutPlayer,
    AddBot,
    AddGuest,
    Configure,
    Entropy,
    Hosting,
    Rename,
    Run,
    StandIn,
)
from ..facts import (
    Fact,
    PauseChanged,
)
from ..refusal import NotFound
from ..state import Player, TableState
from . import club, seating, setup
from .playing import running_game


def decide(
    table: TableState,
    sender: Player,
    command: Hosting,
    bot_levels: Sequence[str],
    heirs: Sequence[Player],
    is_online: Callable[[Player], bool],
) -> Iterator[Fact]:
    """`heirs` are the players in the order in which they would follow a host who leaves."""
    if command.do not in ("start", "pause", "resume"):
        seating.check_not_daily(table)
    if isinstance(command, Entropy):
        return setup.add_entropy(table, sender, command.value)
    if isinstance(command, Rename):
        return seating.rename(table, sender, _player(table, command.player), command.name)
    if isinstance(command, AboutPlayer | StandIn):
        return _about_player(table, sender, command, bot_levels, heirs)
    seating.check_host(table, sender)
    match command:
        case Configure():
            club.check_no_game_running(table)
            return setup.configure(table, command.changes())
        case AddBot():
            return seating.add_bot(table, command.level, bot_levels)
        case AddGuest():
            return seating.add_guest(table, command.name, sender.id)
        case Run(do="start"):
            club.check_everyone_here(table, lambda player: player is sender or is_online(player))
            return setup.start(table)
        case _:
            running_game(table)
            club.check_no_game_running(table)
            return iter([PauseChanged(command.do == "pause")])


def _about_player(
    table: TableState,
    sender: Player,
    command: AboutPlayer | StandIn,
    bot_levels: Sequence[str],
    heirs: Sequence[Player],
) -> Iterator[Fact]:
    player = _player(table, command.player)
    if command.do == "make_host":
        seating.check_host(table, sender)
        return seating.make_host(player)
    if sender.id not in (player.id, player.keeper):
        seating.check_host(table, sender)
        club.check_no_game_running(table)
    if command.do == "remove":
        return seating.remove(table, player, heirs)
    running_game(table)
    if isinstance(command, StandIn):
        return seating.stand_in(player, command.level, bot_levels)
    club.check_take_back(table, player)
    return seating.take_back(player)


def _player(table: TableState, player_id: str) -> Player:
    player = table.player(player_id)
    if player is None:
        raise NotFound("no_such_player", "that player is not at this table")
    return player
