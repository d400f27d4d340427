"""The moves that the rules allow."""

from functools import cache, lru_cache

from . import turn
from .board import Placement
from .moves import Move
from .payouts import payouts
from .ruleset.caching import cached_by
from .ruleset.model import FREE_DICE, Ruleset
from .settlement import Bets
from .state import State

# There are only a few thousand different moves, and finding one is faster than making it.
_move = cache(Move)


def tumbler_moves(game: State) -> list[Move]:
    """The tumbler's legal moves. The list may be cached and shared: don't change it."""
    seat, rules = game.tumbler, game.rules
    match game.phase:
        case "buy":
            return _buys(seat, rules.prices, game.gears(seat))
        case "draw":
            return _draws(seat, frozenset(rules.opposition) - game.drawn)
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


@lru_cache(maxsize=1 << 11)
def _buys(seat: int, prices: tuple[int, ...], gears: int) -> list[Move]:
    hands = enumerate(prices, FREE_DICE)
    return [_move(seat, "buy", dice) for dice, price in hands if price <= gears]


@lru_cache(maxsize=1 << 11)
def _draws(seat: int, cards: frozenset[int]) -> list[Move]:
    return [_move(seat, "draw", card=card) for card in sorted(cards)]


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


BetsBySeat = tuple[tuple[Move, ...], ...]
"""The bets that each seat could make in a hold of this turn."""


@cached_by("play_key", entries=512)
def first_bets(rules: Ruleset, players: int, tumbler: int) -> BetsBySeat:
    """Each seat's legal bets while no marker is on the table."""
    sides = rules.sides if rules.markers else ()
    return tuple(
        tuple(_move(seat, "bet", on=side) for side in sides if seat != tumbler)
        for seat in range(players)
    )


def open_bets(rules: Ruleset, players: int, tumbler: int, placed: Bets) -> BetsBySeat:
    """Each seat's legal bets once these markers are on the table."""
    bets = first_bets(rules, players, tumbler)
    for side, slots in placed.items():
        for seat in slots:
            bets = bets_after(rules, placed, bets, seat, side)
    return bets


def bets_after(
    rules: Ruleset, placed: Bets, before: BetsBySeat, seat: int, side: str
) -> BetsBySeat:
    """The bets of `before` that stay legal once this seat's marker on this side is `placed`."""
    bets = list(before)
    if sum(placed.values(), ()).count(seat) == rules.markers:
        bets[seat] = ()
    elif not rules.same_bet_twice:
        bets[seat] = _without(side, bets[seat])
    if len(placed[side]) == len(rules.bets[side].pays):
        bets = [_without(side, own) for own in bets]
    return tuple(bets)


def _without(side: str, bets: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple([bet for bet in bets if bet.on != side])
