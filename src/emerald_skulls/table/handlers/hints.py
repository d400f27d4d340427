"""Who may have a hint, and the fact that records one."""

from collections.abc import Iterator

from ..facts import (
    Fact,
    Hinted,
)
from ..refusal import NotAllowed, Refused
from ..state import TableState
from ..views.types import HintsView
from .playing import running_game


def allowed(table: TableState) -> bool:
    return not table.daily and (table.settings["hints"] or _one_person(table))


def stops_the_clock(table: TableState) -> bool:
    """Whether the countdown is off, because the only person here has a hint to read."""
    has_hint = any(table.question_seq in asked for asked in table.hinted.values())
    return has_hint and _one_person(table)


def ask(table: TableState, seat: int) -> Iterator[Fact]:
    """Record that a seat has a hint. Asking again about the same question counts once."""
    game = running_game(table)
    if table.daily:
        raise NotAllowed("hints_off", "the daily game is played without hints")
    if not allowed(table):
        raise NotAllowed("hints_off", "hints are off at this table, unless the host turns them on")
    choosing = seat == game.tumbler and game.phase != "hold"
    if not choosing and seat not in table.open_gamblers:
        raise Refused("nothing_to_choose", "you have nothing to choose at the moment")
    if table.question_seq not in table.hinted.get(seat, ()):
        yield Hinted(seat)


def view(table: TableState) -> HintsView:
    used = [len(table.hinted.get(seat, ())) for seat in range(len(table.players))]
    return {"allowed": allowed(table), "used": used}


def _one_person(table: TableState) -> bool:
    """Whether at most one seat is a person's, counting those that have a stand-in."""
    return sum(not player.bot for player in table.players) <= 1
