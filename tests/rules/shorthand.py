"""A short notation for the moves of test games. `s` is a skull; `s3` is one on level 3."""

import pytest

from emerald_skulls import Game, IllegalMove, Move
from emerald_skulls.rules.moves import FIELDS

FREE_DICE = [0, 0, 0, 0, 0]


def new_game(players=2, first=0, **rules):
    return Game([f"P{seat}" for seat in range(players)], rules, first)


def read(game, words):
    """Parse `roll 2 s 5`, `place 2 1 1` or `stop` by the tumbler, or seat 1's `1 bet grim_grin`."""
    values = [int(w) if w.isdigit() else "skull" if w == "s" else w for w in words.split()]
    seat = values.pop(0) if isinstance(values[0], int) else game.tumbler
    do, *values = values
    if do == "roll":
        return Move(seat, do, faces=tuple(values))
    return Move(seat, do, **dict(zip(FIELDS[do], values, strict=True)))


def play(game, script):
    for words in filter(str.strip, script.split(";")):
        game.play(read(game, words))
    return game


def build(game, board, ending, picks=0):
    """From a turn's first hold, roll just what it takes to end with this board."""
    dice = [(int(die[-1]), die.startswith("s")) for die in board.split()]
    for number, (level, skull) in enumerate(dice):
        if number:
            play(game, "continue")
        while level >= 3 and game.position.picks < picks:
            play(game, f"{_all(game, 3)}; place 3 1 0; continue")
            play(game, f"{_all(game, 3)}; pick")
        play(game, _all(game, "s" if skull else level))
        play(game, f"place {level} {int(not skull)} {int(skull)}")
    if ending == "chicken":
        play(game, "stop")
    if ending == "bust":
        play(play(game, "continue"), _all(game, 1))
        if game.phase == "rolled":
            play(game, "bust")
    assert (game.outcome or game.settlements[-1].outcome).ending == ending
    return game


def buy_for(game, board, ending):
    spare = ending not in ("run", "double")
    return play(game, f"buy {max(3, len(board.split()) + spare)}")


def whole_turn(game, board, ending, picks=0):
    return build(buy_for(game, board, ending), board, ending, picks)


def choices(game, seat=None):
    moves = game.legal_moves(game.tumbler if seat is None else seat)
    return {" ".join(map(str, list(move.to_dict().values())[1:])) for move in moves}


def everything(game):
    """A copy of the whole state, to compare with later."""
    return vars(game.copy())


def error_for(game, move):
    """The error for a move, which must have changed nothing."""
    before = everything(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(read(game, move) if isinstance(move, str) else move)
    assert everything(game) == before
    return caught.value


def _all(game, face):
    return "roll" + f" {face}" * game.position.hand
