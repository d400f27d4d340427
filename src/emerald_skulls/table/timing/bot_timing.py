"""When each bot acts. Bots pause so that people can follow them, and can bet before them."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from .. import hold
from ..state import TableState
from .clocks import Clocks

# A tumbling bot's pause in seconds, by phase. A buy's is long, for people to read the settlement.
_TUMBLER_PAUSE = {"buy": 2.5, "hold": 0.6, "rolled": 1.4, "placed": 0.9, "cash": 1.2}
_SHARE_OF_COUNTDOWN = (0.6, 0.85)
_SHORT_PAUSE = (0.15, 0.55)


class BotAction(NamedTuple):
    due: float
    seat: int
    bot_level: str


def bot_actions(table: TableState, clocks: Clocks, delay: float) -> Iterator[BotAction]:
    """Each bot that the game is waiting for, and when it should act."""
    game = table.game
    if game is None or game.over or table.paused:
        return
    bot_level = table.players[game.tumbler].active_bot
    if bot_level and (table.hold is None or hold.may_ask_to_roll(table)):
        yield BotAction(
            clocks.asked_at + _TUMBLER_PAUSE[game.phase] * delay, game.tumbler, bot_level
        )
    for seat in hold.waiting_for(table):
        bot_level = table.players[seat].active_bot
        if bot_level and (moments := list(_betting_moments(table, clocks, seat, delay))):
            yield BotAction(min(moments), seat, bot_level)


def _betting_moments(table: TableState, clocks: Clocks, seat: int, delay: float) -> Iterator[float]:
    """The times at which a bot may bet. At `together` pace, none until the people are done."""
    jitter = crc32(f"{table.question_seq} {seat}".encode()) % 101 / 100

    def between(least: float, most: float) -> float:
        return (least + (most - least) * jitter) * delay

    if clocks.people_done_at is not None:
        yield clocks.people_done_at + between(*_SHORT_PAUSE)
    if clocks.hold:
        yield clocks.hold.start + clocks.hold.length * between(*_SHARE_OF_COUNTDOWN)
    elif table.pace == "relaxed":
        yield clocks.asked_at + between(*_SHORT_PAUSE)
