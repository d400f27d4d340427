"""Shares out the room in a table's log, so that nobody can use it up for the others.

A game's moves are not counted. Each person has a share for everything else, and past it may
still do what brings the game to its end. None of that can be repeated without a move or a counted
command in between.
"""

from . import facts
from .facts import Fact
from .journal import Journal
from .refusal import Refused
from .state import TableState

SHARES = 8
MOST_MOVES = 100_000
"""Only bots play on after this many moves, so that people can't keep one game growing for ever."""


def check_allowance(journal: Journal, sender: str | None, first: Fact, room: float) -> None:
    """Refuse an entry that begins with this fact if it has no room. `room` is in bytes."""
    table = journal.state
    if sender is None:
        is_seating = isinstance(first, facts.Joined | facts.Left | facts.PlayerChanged)
        if is_seating and _used_by_leavers(journal) >= room:
            raise Refused("log_full", "too many people have come and gone at this table")
    elif isinstance(first, facts.PlayFact):
        if table.game and len(table.game.moves) >= MOST_MOVES:
            raise Refused("log_full", "this game is too long; let bots stand in to finish it")
    elif journal.spent[sender] >= room / SHARES and not _leads_to_the_end(table, first):
        raise Refused("log_full", "you have made all the changes that this table keeps for you")


def _used_by_leavers(journal: Journal) -> int:
    return journal.size - sum(journal.spent[player.id] for player in journal.state.players)


def _leads_to_the_end(table: TableState, fact: Fact) -> bool:
    match fact:
        case facts.Started() | facts.Left() | facts.EntropyAdded() | facts.PauseChanged(False):
            return True
        case facts.PlayerChanged(changes):
            player = table.player(changes["player"])
            first_stand_in = changes.get("stand_in") and player and not player.stand_in
            return bool(changes.get("bot") or first_stand_in)
        case _:
            return False
