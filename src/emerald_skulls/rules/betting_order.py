"""Whose go it is to bet when no clock runs."""

from collections.abc import Container

from .game import Game


def next_gambler(game: Game, passed: Container[int], last: int | None = None) -> int | None:
    """Who places a marker or passes next in this hold, or None when the tumbler may roll.

    Goes run in seat order, round and round, from the seat after `last`, who had the latest go,
    or else after the tumbler. Whoever has passed or has no legal bet is skipped.
    """
    start = game.tumbler if last is None else last
    players = len(game.players)
    for step in range(1, players + 1):
        seat = (start + step) % players
        if seat != game.tumbler and seat not in passed and game.legal_moves(seat):
            return seat
    return None
