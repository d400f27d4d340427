"""The moves that the rules allow."""

from functools import cache, lru_cache
from itertools import chain

from . import turn
from .board import Placement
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


@cache
def _placing(seat: int, placement: Placement) -> Move:
    return Move(seat, "place", **placement._asdict())


def _answers_to_a_roll(game: State) -> list[Move]:
    seat, position = game.tumbler, game.position
    moves = [
        _placing(seat, placement)
        for placement in turn.placements(game.rules, position, game.faces or ())
    ]
    stuck = not moves
    if turn.can_spend_cube(position):
        moves.append(_move(seat, "cube"))
    if turn.can_pick_nose(game.rules, position):
        moves.append(_move(seat, "pick"))
    if stuck:
        moves.append(_move(seat, "bust"))
    return moves


def gambler_moves(game: State) -> list[tuple[Move, ...]]:
    """The bets that each seat could make in a hold of this turn, given the markers so far."""
    rules, bets = game.rules, game.bets
    if game.solo:
        return [()]
    full = [side for side, slots in bets.items() if len(slots) == len(rules.bets[side].pays)]
    free = tuple([side for side in rules.sides if side not in full]) if full else rules.sides
    betters, markers = list(chain.from_iterable(bets.values())), rules.markers
    moves: list[tuple[Move, ...]] = []
    for seat in game.seats:
        used = betters.count(seat)
        if seat == game.tumbler or used == markers:
            moves.append(())
        elif used and not rules.same_bet_twice:
            moves.append(_bets(seat, tuple(s for s in free if seat not in bets.get(s, ()))))
        else:
            moves.append(_bets(seat, free))
    return moves


@lru_cache(maxsize=1 << 12)
def _bets(seat: int, sides: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(Move(seat, "bet", on=side) for side in sides)
