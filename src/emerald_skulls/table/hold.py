"""Who may do what in a hold, at each pace."""

from ..rules.game import next_gambler
from ..rules.moves import Move
from .state import TableState


def waiting_for(table: TableState) -> list[int]:
    """The gamblers who may bet at this moment."""
    game, hold = table.game, table.hold
    if game is None or hold is None or table.pace != "relaxed":
        return list(table.open_gamblers)
    seat = next_gambler(game, hold.passed | table.sitting_out, hold.last_go)
    return [] if seat is None else [seat]


def open_people(table: TableState) -> list[int]:
    """The people, as opposed to bots, for whose bets the hold is kept open."""
    if (
        table.pace == "together"
        and table.hold
        and table.hold.roll_waiting
        and not _bot_tumbles(table)
    ):
        return []
    return [seat for seat in table.open_gamblers if not table.players[seat].active_bot]


def may_pass(table: TableState, seat: int) -> bool:
    """Whether a seat may pass. At `together` pace, people pass only to let a bot roll."""
    return table.pace != "together" or _bot_tumbles(table) or bool(table.players[seat].active_bot)


def may_ask_to_roll(table: TableState) -> bool:
    if table.hold is None or table.hold.roll_waiting:
        return False
    return table.pace != "relaxed" or not waiting_for(table)


def bets_are_in(table: TableState) -> bool:
    """Whether a waiting roll can go without any countdown running out."""
    bots_are_in = not any(table.players[seat].active_bot for seat in table.open_gamblers)
    return bots_are_in and not open_people(table)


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
