"""Builds the error for an illegal move, naming the rule that it breaks."""

import reprlib

from . import turn
from .board import NOSE, SKULL, SKULL_LEVELS, Face
from .errors import IllegalMove, MalformedMove
from .moves import Move, is_face
from .ruleset.model import FREE_DICE
from .state import State

_EXPECTED = {
    "buy": ("buy",),
    "draw": ("draw",),
    "hold": ("roll",),
    "rolled": ("place", "cube", "pick", "bust"),
    "placed": ("continue", "stop"),
    "cash": ("cash",),
}


def why_not(game: State, move: Move) -> IllegalMove:
    """The error for a move that is known to be illegal. May raise `MalformedMove` instead."""
    if Move.from_dict(move._asdict()) != move:
        return _stray_field(game, move)
    if game.over:
        return IllegalMove.of("game_over")
    if move.seat not in game.seats:
        return IllegalMove.of("no_such_seat", seat=move.seat)
    if move.do == "bet":
        return _bad_bet(game, move)
    if move.seat != game.tumbler:
        return IllegalMove.of("not_tumbler", {"tumbler": game.tumbler, "do": move.do})
    if move.do not in _EXPECTED[game.phase]:
        shown = {"choices": list(_EXPECTED[game.phase]), "do": move.do}
        return IllegalMove.of("wrong_moment", shown, phase=game.phase)
    return _BY_KIND.get(move.do, _stray_field)(game, move)


def checked_faces(game: State, move: Move) -> tuple[Face, ...]:
    hand = game.position.hand
    if not isinstance(move.faces, tuple | list) or len(move.faces) != hand:
        raise IllegalMove.of("wrong_dice_count", hand=hand)
    for face in move.faces:
        if not is_face(face) or face not in game.rules.faces:
            raise IllegalMove.of("no_such_face", {"face": reprlib.repr(face)})
    return tuple(move.faces)


def _bad_bet(game: State, move: Move) -> IllegalMove:
    if move.seat == game.tumbler:
        return IllegalMove.of("tumbler_cannot_bet")
    if game.phase != "hold":
        return IllegalMove.of("bets_closed")
    if move.on not in game.rules.sides:
        return IllegalMove.of("no_such_bet", {"on": reprlib.repr(move.on)})
    if game.markers(move.seat) == 0:
        return IllegalMove.of("no_marker")
    if game.next_pay(move.on) is None:
        return IllegalMove.of("side_full", side=move.on)
    if not game.rules.same_bet_twice and move.seat in game.bets.get(move.on, ()):
        return IllegalMove.of("same_bet_twice")
    return _stray_field(game, move)


def _bad_buy(game: State, move: Move) -> IllegalMove:
    most = game.rules.dice
    if move.dice is None or move.dice not in range(FREE_DICE, most + 1):
        if most == FREE_DICE:
            return IllegalMove.of("no_such_hand.only", least=FREE_DICE, most=most)
        return IllegalMove.of("no_such_hand", least=FREE_DICE, most=most)
    price, gears = game.rules.price(move.dice), game.gears(move.seat)
    if price > gears:
        return IllegalMove.of("cannot_afford", {"dice": move.dice}, price=price, gears=gears)
    return _stray_field(game, move)


def _bad_draw(game: State, move: Move) -> IllegalMove:
    if move.card in game.drawn:
        return IllegalMove.of("card_drawn", {"card": move.card})
    return IllegalMove.of("no_such_card", {"last": len(game.rules.opposition)})


def _bad_placement(game: State, move: Move) -> IllegalMove:
    level, numbered, skulls = move.level, move.numbered or 0, move.skulls or 0
    floor, faces = game.position.floor, game.faces or ()
    if level is None or level not in SKULL_LEVELS:
        return IllegalMove.of("no_such_level")
    if numbered + skulls == 0:
        return IllegalMove.of("nothing_placed")
    if level < floor:
        return IllegalMove.of("below_floor", {"level": level}, floor=floor)
    if level not in turn.open_levels(game.rules, floor):
        return IllegalMove.of("level_skipped", level=floor + 1)
    if numbered > faces.count(level) or skulls > faces.count(SKULL):
        rolled = {"level": level, "numbered": faces.count(level), "skulls": faces.count(SKULL)}
        return IllegalMove.of("dice_not_rolled", rolled)
    room = turn.room_left(game.rules, game.position, level)
    if numbered + skulls > room:
        return IllegalMove.of("no_room", level=level, room=room)
    return _stray_field(game, move)


def _bad_cube(game: State, move: Move) -> IllegalMove:
    return IllegalMove.of("no_cube")


def _bad_pick(game: State, move: Move) -> IllegalMove:
    if game.markers(move.seat) == 0:
        return IllegalMove.of("no_marker.pick")
    return IllegalMove.of("nothing_to_pick", {"face": NOSE})


def _bad_bust(game: State, move: Move) -> IllegalMove:
    return IllegalMove.of("can_place")


def _bad_cash(game: State, move: Move) -> IllegalMove:
    return IllegalMove.of("no_such_payout", {"payout": reprlib.repr(move.payout)})


def _stray_field(game: State, move: Move) -> IllegalMove:
    return MalformedMove.of("malformed_move.stray", {"do": move.do}, field="do")


_BY_KIND = {
    "buy": _bad_buy,
    "draw": _bad_draw,
    "place": _bad_placement,
    "cube": _bad_cube,
    "pick": _bad_pick,
    "bust": _bad_bust,
    "cash": _bad_cash,
}
