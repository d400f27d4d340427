"""When each bot acts: slowly enough to follow and to beat, and never keeping people waiting."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from . import hold
from .clocks import Clocks
from .state import TableState

# Seconds after the question. A buy follows a settlement, which people want to read.
_TUMBLER_PAUSE = {"buy": 2.5, "hold": 0.6, "rolled": 1.4, "placed": 0.9, "cash": 1.2}
_SHARE_OF_COUNTDOWN = (0.6, 0.85)
_IN_A_HURRY = (0.15, 0.55)


class BotGo(NamedTuple):
    due: float
    seat: int
    level: str


def bot_goes(table: TableState, clocks: Clocks, delay: float) -> Iterator[BotGo]:
    """Each bot that the game is waiting for, and when it should act."""
    game = table.game
    if game is None or game.over or table.paused:
        return
    level = table.players[game.tumbler].level
    if level and (table.hold is None or hold.may_ask_to_roll(table)):
        yield BotGo(clocks.asked_at + _TUMBLER_PAUSE[game.phase] * delay, game.tumbler, level)
    for seat in hold.waiting_for(table):
        level = table.players[seat].level
        if level and (moments := list(_betting_moments(table, clocks, seat, delay))):
            yield BotGo(min(moments), seat, level)


def _betting_moments(table: TableState, clocks: Clocks, seat: int, delay: float) -> Iterator[float]:
    """Around one device there may be none yet: there the people bet first."""
    whim = crc32(f"{table.asked} {seat}".encode()) % 101 / 100

    def between(least: float, most: float) -> float:
        return (least + (most - least) * whim) * delay

    if clocks.people_done_at is not None:
        yield clocks.people_done_at + between(*_IN_A_HURRY)
    if clocks.hold:
        yield clocks.hold.start + clocks.hold.length * between(*_SHARE_OF_COUNTDOWN)
    elif table.pace == "relaxed":
        yield clocks.asked_at + between(*_IN_A_HURRY)
