"""The moves that the rules allow."""

from functools import cache

from . import turn
from .moves import Move
from .payouts import payouts
from .ruleset import FREE_DICE
from .state import State

# There are only a few thousand different moves, and finding one is faster than making it.
_move = cache(Move)


def tumbler_moves(game: State) -> list[Move]:
    seat, rules = game.tumbler, game.rules
    match game.phase:
        case "buy":
            gears = game.gears(seat)
            prices = enumerate(rules.prices, FREE_DICE)
            return [_move(seat, "buy", dice) for dice, price in prices if price <= gears]
        case "draw":
            return [
                _move(seat, "draw", card=card)
                for card in sorted(rules.opposition.keys() - game.drawn)
            ]
        case "hold":
            return [_move(seat, "roll")]
        case "rolled":
            return _answers_to_a_roll(game)
        case "placed":
            return [_move(seat, "continue"), _move(seat, "stop")]
        case "cash":
            assert game.outcome
            return [
                _move(seat, "cash", payout=payout.name) for payout in payouts(rules, game.outcome)
            ]
        case "over":
            return []


def _answers_to_a_roll(game: State) -> list[Move]:
    seat, position = game.tumbler, game.position
    moves = [
        _move(seat, "place", level=level, numbered=numbered, skulls=skulls)
        for level, numbered, skulls in turn.placements(game.rules, position, game.faces or ())
    ]
    stuck = not moves
    if turn.can_spend_cube(position):
        moves.append(_move(seat, "cube"))
    if turn.can_pick_nose(game.rules, position):
        moves.append(_move(seat, "pick"))
    if stuck:
        moves.append(_move(seat, "bust"))
    return moves


def gambler_moves(game: State, seat: int) -> list[Move]:
    if game.phase != "hold" or game.markers(seat) == 0:
        return []
    return [
        _move(seat, "bet", on=side)
        for side in game.rules.sides
        if game.next_pay(side) is not None
        and (game.rules.same_bet_twice or seat not in game.bets.get(side, ()))
    ]
