"""Who may do what in a hold, at each pace."""

from collections.abc import Iterable

from ..rules.game import next_gambler
from ..rules.moves import Move
from .state import TableState
from .timing.presence import Presence


def waiting_for(table: TableState) -> list[int]:
    """The gamblers who may bet at this moment."""
    game, hold = table.game, table.hold
    if game is None or hold is None or table.pace != "relaxed":
        return list(table.open_gamblers)
    seat = next_gambler(game, hold.passed | table.sitting_out, hold.last_go)
    return [] if seat is None else [seat]


def open_people(table: TableState, presence: Presence) -> list[int]:
    """The people, as opposed to bots, for whose bets the hold is kept open.

    At `together` pace that is everyone, until a person calls for the roll. From then on it is only
    those at other devices that close their own bets.
    """
    people = _people(table, table.open_gamblers)
    if table.pace != "together" or not _person_called_roll(table):
        return people
    return [
        seat
        for seat in people
        if presence.closes_own_bets(table, table.players[seat]) and may_pass(table, seat)
    ]


def may_pass(table: TableState, seat: int) -> bool:
    """Whether a seat may pass. At `together` pace, the roll is the pass of the tumbler's device."""
    if table.game is None or table.pace != "together" or table.players[seat].active_bot:
        return True
    return _bot_tumbles(table) or not _share_device(table, seat, table.game.tumbler)


def passers(table: TableState, presence: Presence, seat: int) -> list[int]:
    """The seats that this seat's pass speaks for.

    At `together` pace a person passes for their whole device. A pass that lets a bot roll also
    speaks for scripts and for devices that are away.
    """
    if table.pace != "together" or table.players[seat].active_bot:
        return [seat]
    return [
        other
        for other in _people(table, table.open_gamblers)
        if _share_device(table, seat, other)
        or (_bot_tumbles(table) and not presence.closes_own_bets(table, table.players[other]))
    ]


def may_ask_to_roll(table: TableState) -> bool:
    if table.hold is None or table.hold.roll_waiting:
        return False
    return table.pace != "relaxed" or not waiting_for(table)


def bets_are_in(table: TableState, presence: Presence) -> bool:
    """Whether a waiting roll can go without any countdown running out."""
    bots_are_in = not any(table.players[seat].active_bot for seat in table.open_gamblers)
    return bots_are_in and not open_people(table, presence)


def legal_moves(table: TableState) -> list[list[Move]]:
    """What each seat may send now, with a pass written as a move."""
    game = table.game
    moves: list[list[Move]] = [[] for _ in table.players]
    if game is None or table.paused:
        return moves
    if table.hold is None or may_ask_to_roll(table):
        moves[game.tumbler] = game.legal_moves(game.tumbler)
    for seat in waiting_for(table):
        moves[seat] = game.legal_moves(seat)
        if may_pass(table, seat):
            moves[seat].append(Move(seat, "pass"))
    return moves


def _bot_tumbles(table: TableState) -> bool:
    return table.game is not None and table.players[table.game.tumbler].active_bot is not None


def _person_called_roll(table: TableState) -> bool:
    """Whether a person has asked to roll or, for a bot, has said that the bets are in."""
    if table.hold is None:
        return False
    if _bot_tumbles(table):
        return bool(_people(table, table.hold.passed))
    return table.hold.roll_waiting


def _people(table: TableState, seats: Iterable[int]) -> list[int]:
    return [seat for seat in seats if not table.players[seat].active_bot]


def _share_device(table: TableState, seat: int, other_seat: int) -> bool:
    one, other = table.players[seat], table.players[other_seat]
    return (one.keeper or one.id) == (other.keeper or other.id)
