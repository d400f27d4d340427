"""Judges the commands that run a table: who may send each, and what follows from it."""

from collections.abc import Iterator, Sequence

from ..commands import AboutPlayer, AddBot, AddGuest, Configure, Entropy, Hosting, Run, StandIn
from ..refusal import NotFound
from ..state import Fact, Player, TableState
from . import seating, setup
from .playing import running_game


def decide(
    table: TableState, sender: Player, command: Hosting, levels: Sequence[str]
) -> Iterator[Fact]:
    if isinstance(command, Entropy):
        return setup.add_entropy(table, sender, command.value)
    if isinstance(command, AboutPlayer | StandIn):
        return _about_player(table, sender, command, levels)
    seating.check_host(table, sender)
    match command:
        case Configure():
            return setup.configure(table, command.changes())
        case AddBot():
            return seating.add_bot(table, command.level, levels)
        case AddGuest():
            return seating.add_guest(table, command.name, sender.id)
        case Run(do="start"):
            return setup.start(table)
        case _:
            running_game(table)
            return iter([{"fact": "pause_changed", "paused": command.do == "pause"}])


def _about_player(
    table: TableState, sender: Player, command: AboutPlayer | StandIn, levels: Sequence[str]
) -> Iterator[Fact]:
    player = table.player(command.player)
    if player is None:
        raise NotFound("no_such_player", "that player is not at this table")
    if command.do == "make_host" or sender.id not in (player.id, player.keeper):
        seating.check_host(table, sender)
    if command.do == "make_host":
        return seating.make_host(player)
    if command.do == "remove":
        return seating.remove(table, player)
    running_game(table)
    if isinstance(command, StandIn):
        return seating.stand_in(player, command.level, levels)
    return seating.take_back(player)
