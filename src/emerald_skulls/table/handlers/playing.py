"""Handles moves and passes. All checks precede the first fact, so a refusal changes nothing."""

from collections.abc import Iterator
from typing import NoReturn

from ...rules.errors import IllegalMove
from ...rules.game import Game
from ...rules.moves import Move
from .. import hold
from ..facts import (
    Fact,
    Moved,
    Passed,
    RollAsked,
    SatOut,
)
from ..refusal import Refused
from ..state import TableState
from ..timing.presence import Presence


def play(table: TableState, presence: Presence, move: Move, seen: int | None) -> Iterator[Fact]:
    """The facts that follow from a move, a `pass` or a `sit_out`, sent on seeing `seq` = `seen`."""
    game = running_game(table)
    if table.paused:
        raise Refused("paused", "the game is paused")
    oldest_valid = table.turn_seq if move.do == "sit_out" else table.question_seq
    if seen is not None and not oldest_valid <= seen <= table.seq:
        raise Refused("stale", "the table has moved on since you saw it", seq=table.seq)
    if move.do == "sit_out":
        yield from _sit_out(table, game, move.seat)
    elif move.do == "pass":
        yield from _pass(table, presence, game, move.seat)
    else:
        yield from _move(table, game, move)


def started_game(table: TableState) -> Game:
    if table.game is None:
        raise Refused("not_started", "the game has not started")
    return table.game


def running_game(table: TableState) -> Game:
    game = started_game(table)
    if game.over:
        raise Refused("game_over", "the game is over")
    return game


def too_late() -> NoReturn:
    raise Refused("bets_closed", "bets are open only while the tumbler holds the dice")


def roll(table: TableState) -> Fact:
    assert table.game
    faces = table.dice.roll(table.rolls, table.game)
    return _moved(Move(table.game.tumbler, "roll", faces=faces))


def _move(table: TableState, game: Game, move: Move) -> Iterator[Fact]:
    try:
        game.check(move)
    except IllegalMove as error:
        raise Refused(error.code, str(error), **error.details) from None
    if move.do == "roll":
        _check_roll(table)
        yield RollAsked()
        return
    if move.do == "bet":
        _check_go(table, move.seat)
    yield _moved(move)
    if game.phase == "draw":
        yield _moved(Move(move.seat, "draw", card=table.dice.draw(game)))


def _pass(table: TableState, presence: Presence, game: Game, seat: int) -> Iterator[Fact]:
    _check_gambler(game, seat)
    if table.hold is None:
        too_late()
    _check_go(table, seat)
    if not hold.may_pass(table, seat):
        raise Refused(
            "no_passing", "on one device nobody passes: the tumbler's roll closes the bets"
        )
    for passer in hold.passers(table, presence, seat):
        yield Passed(passer)


def _sit_out(table: TableState, game: Game, seat: int) -> Iterator[Fact]:
    _check_gambler(game, seat)
    if seat in table.sitting_out:
        raise Refused("already_passed", "you are sitting this turn out already")
    yield SatOut(seat)


def _check_gambler(game: Game, seat: int) -> None:
    if seat == game.tumbler:
        raise Refused("tumbler_cannot_bet", "the tumbler neither bets nor passes")


def _check_go(table: TableState, seat: int) -> None:
    if seat not in table.open_gamblers:
        raise Refused("already_passed", "you have no more bets in this hold")
    if table.pace == "relaxed" and seat not in hold.waiting_for(table):
        raise Refused("not_your_go", "it is another gambler's go")


def _check_roll(table: TableState) -> None:
    if table.hold and table.hold.roll_waiting:
        raise Refused("roll_waiting", "the dice will roll as soon as the bets are in")
    if not hold.may_ask_to_roll(table):
        raise Refused("bets_open", "the dice can't roll until every gambler has had their go")


def _moved(move: Move) -> Fact:
    return Moved(move.to_dict())
