"""Who may have a hint, and the note that they had one."""

from collections.abc import Iterator

from ..refusal import NotAllowed, Refused
from ..state import Fact, TableState
from ..views.types import HintsView
from .playing import running_game


def allowed(table: TableState) -> bool:
    return bool(table.settings["hints"]) or _one_person(table)


def stops_the_clock(table: TableState) -> bool:
    """A hint takes longer to read than a countdown lasts, and bots don't mind waiting."""
    return any(table.asked in asked for asked in table.hinted.values()) and _one_person(table)


def ask(table: TableState, seat: int) -> Iterator[Fact]:
    """Asking again about the same question is the same hint."""
    game = running_game(table)
    if not allowed(table):
        raise NotAllowed("hints_off", "hints are off at this table, unless the host turns them on")
    choosing = seat == game.tumbler and game.phase != "hold"
    if not choosing and seat not in table.open_gamblers:
        raise Refused("nothing_to_choose", "you have nothing to choose at the moment")
    if table.asked not in table.hinted.get(seat, ()):
        yield {"fact": "hinted", "seat": seat}


def view(table: TableState) -> HintsView:
    used = [len(table.hinted.get(seat, ())) for seat in range(len(table.players))]
    return {"allowed": allowed(table), "used": used}


def _one_person(table: TableState) -> bool:
    """Someone for whom a bot stands in is still a person."""
    return sum(not player.bot for player in table.players) <= 1
