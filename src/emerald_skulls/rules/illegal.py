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
        return IllegalMove("game_over", "the game is over")
    if move.seat not in game.seats:
        return IllegalMove("no_such_seat", f"there is no seat {move.seat}", seat=move.seat)
    if move.do == "bet":
        return _bad_bet(game, move)
    if move.seat != game.tumbler:
        return IllegalMove("not_tumbler", f"only the tumbler, seat {game.tumbler}, may {move.do}")
    if move.do not in _EXPECTED[game.phase]:
        *others, last = _EXPECTED[game.phase]
        expected = f"{', '.join(others)} or {last}" if others else last
        return IllegalMove(
            "wrong_moment", f"the tumbler must now {expected}, not {move.do}", phase=game.phase
        )
    return _BY_KIND.get(move.do, _stray_field)(game, move)


def checked_faces(game: State, move: Move) -> tuple[Face, ...]:
    hand = game.position.hand
    if not isinstance(move.faces, tuple | list) or len(move.faces) != hand:
        raise IllegalMove(
            "wrong_dice_count", f"a roll needs {hand} faces, one per die in the hand", hand=hand
        )
    for face in move.faces:
        if not is_face(face) or face not in game.rules.faces:
            raise IllegalMove("no_such_face", f"these dice have no face {reprlib.repr(face)}")
    return tuple(move.faces)


def _bad_bet(game: State, move: Move) -> IllegalMove:
    if move.seat == game.tumbler:
        return IllegalMove("tumbler_cannot_bet", "the tumbler can't bet")
    if game.phase != "hold":
        return IllegalMove("bets_closed", "bets are open only while the tumbler holds the dice")
    if move.on not in game.rules.sides:
        return IllegalMove(
            "no_such_bet", f"no card on the table has the side {reprlib.repr(move.on)}"
        )
    if game.markers(move.seat) == 0:
        return IllegalMove("no_marker", "you have no marker left in this turn")
    if game.next_pay(move.on) is None:
        return IllegalMove("side_full", f"every slot of {move.on} is taken", side=move.on)
    if not game.rules.same_bet_twice and move.seat in game.bets.get(move.on, ()):
        return IllegalMove("same_bet_twice", "your markers must go on different sides")
    return _stray_field(game, move)


def _bad_buy(game: State, move: Move) -> IllegalMove:
    most = game.rules.dice
    if move.dice is None or move.dice not in range(FREE_DICE, most + 1):
        return IllegalMove(
            "no_such_hand",
            f"the tumbler takes {FREE_DICE} to {most} dice",
            least=FREE_DICE,
            most=most,
        )
    price, gears = game.rules.price(move.dice), game.gears(move.seat)
    if price > gears:
        message = f"{move.dice} dice cost {price} gears, and the tumbler has {gears}"
        return IllegalMove("cannot_afford", message, price=price, gears=gears)
    return _stray_field(game, move)


def _bad_draw(game: State, move: Move) -> IllegalMove:
    if move.card in game.drawn:
        return IllegalMove(
            "card_drawn", f"card {move.card} can't come again until all have been drawn"
        )
    return IllegalMove(
        "no_such_card", f"the opposition cards are 1 to {len(game.rules.opposition)}"
    )


def _bad_placement(game: State, move: Move) -> IllegalMove:
    level, numbered, skulls = move.level, move.numbered or 0, move.skulls or 0
    floor, faces = game.position.floor, game.faces or ()
    if level is None or level not in SKULL_LEVELS:
        return IllegalMove("no_such_level", "the levels are 1 to 5")
    if numbered + skulls == 0:
        return IllegalMove("nothing_placed", "a placement needs at least one die")
    if level < floor:
        return IllegalMove(
            "below_floor", f"level {level} is below the floor, level {floor}", floor=floor
        )
    if level not in turn.open_levels(game.rules, floor):
        return IllegalMove(
            "level_skipped",
            f"levels can't be skipped: the next is level {floor + 1}",
            level=floor + 1,
        )
    if numbered > faces.count(level) or skulls > faces.count(SKULL):
        has = f"{faces.count(level)} showing {level} and {faces.count(SKULL)} showing a skull"
        return IllegalMove("dice_not_rolled", f"the roll has only {has}")
    room = turn.room_left(game.rules, game.position, level)
    if numbered + skulls > room:
        return IllegalMove(
            "no_room", f"level {level} has room for {room} more", level=level, room=room
        )
    return _stray_field(game, move)


def _bad_cube(game: State, move: Move) -> IllegalMove:
    return IllegalMove("no_cube", "the tumbler has no reroll cube")


def _bad_pick(game: State, move: Move) -> IllegalMove:
    if game.markers(move.seat) == 0:
        return IllegalMove("no_marker", "a nose pick costs a marker, and none is left in this turn")
    return IllegalMove(
        "nothing_to_pick", f"only a die that shows {NOSE} can be picked from the nose"
    )


def _bad_bust(game: State, move: Move) -> IllegalMove:
    return IllegalMove("can_place", "the tumbler may bust only when nothing can be placed")


def _bad_cash(game: State, move: Move) -> IllegalMove:
    return IllegalMove(
        "no_such_payout", f"this board doesn't qualify for {reprlib.repr(move.payout)}"
    )


def _stray_field(game: State, move: Move) -> IllegalMove:
    return MalformedMove(
        "malformed_move", f"this {move.do} has a field of another kind of move", field="do"
    )


_BY_KIND = {
    "buy": _bad_buy,
    "draw": _bad_draw,
    "place": _bad_placement,
    "cube": _bad_cube,
    "pick": _bad_pick,
    "bust": _bad_bust,
    "cash": _bad_cash,
}
