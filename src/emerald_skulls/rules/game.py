"""A game of Emerald Skulls, from the first buy to the empty pot."""

import copy
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, Self

from . import illegal, legal, purse, turn
from .board import Ending, Placement, Position
from .errors import IllegalMove, MalformedMove
from .moves import Move
from .payouts import Payout, payouts
from .record import RecordDict, Summary, check_seating, read_record, write_record
from .ruleset.loading import load_rules
from .ruleset.model import Ruleset
from .settlement import OPPOSITION, Settlement, payments
from .standings import result
from .state import State


class Game(State):
    """The rules, the players and the moves so far. Rolls and draws are moves too."""

    def __init__(
        self,
        players: Sequence[str],
        rules: Ruleset | Mapping[str, Any] | str = "standard",
        first_tumbler: int = 0,
    ) -> None:
        check_seating(players, first_tumbler)
        super().__init__(
            players, rules if isinstance(rules, Ruleset) else load_rules(rules), first_tumbler
        )
        # Kept up to date by each move, since moves are listed far more often than they change.
        self._tumbler_moves = legal.tumbler_moves(self)
        self._open_bets = legal.first_bets(self.rules, len(self.players), self.tumbler)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Replay a record. Raises `BadRecord`, or `IllegalMove` naming the move, counted from 1."""
        *_, game = cls.steps(record)
        return game

    @classmethod
    def steps(cls, record: Mapping[str, Any]) -> Iterator[Self]:
        """Replay a record, yielding the same game before the first move and after each one."""
        players, rules, first_tumbler, moves = read_record(record)
        game = cls(players, rules, first_tumbler)
        yield game
        for number, entry in enumerate(moves, start=1):
            try:
                game.play(Move.from_dict(entry))
            except IllegalMove as error:
                raise error.in_move(number) from None
            yield game

    def to_record(self) -> RecordDict:
        return write_record(self)

    def summary(self) -> Summary:
        summary: Summary = {
            "over": self.over,
            "pot": self.pot,
            "gears": [self.gears(seat) for seat in self.seats],
            "cubes": list(self.cubes),
            "winners": list(result(self).winners) if self.over else [],
        }
        if self.solo:
            summary["opposition"] = self.opposition_gears
        return summary

    def copy(self) -> Self:
        """A game that can be played on without changing this one."""
        copied = copy.copy(self)
        copied.moves, copied.settlements = list(self.moves), list(self.settlements)
        copied.purses, copied.cubes = list(self.purses), list(self.cubes)
        return copied

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """One seat's moves, or every seat's. A roll comes without its faces."""
        if seat == self.tumbler:
            return list(self._tumbler_moves)
        if self.phase != "hold":
            return list(self._tumbler_moves) if seat is None else []
        if seat is not None:
            return list(self._open_bets[seat]) if seat in self.seats else []
        moves: list[Move] = []
        for each, bets in enumerate(self._open_bets):
            moves += self._tumbler_moves if each == self.tumbler else bets
        return moves

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` unless `legal_moves` lists this move."""
        self._as_listed(move)

    def play(self, move: Move) -> None:
        """Make the move and all that follows by itself, or raise `IllegalMove` and do nothing."""
        if not isinstance(move, Move) or type(move.seat) is not int:
            raise MalformedMove(
                "malformed_move", "play takes a Move: see Move.from_dict", field="move"
            )
        move = self._checked_roll(move) if move.do == "roll" else self._as_listed(move)
        self.moves.append(move)
        self._apply(move)
        self._tumbler_moves = legal.tumbler_moves(self)
        if len(self._tumbler_moves) == 1 and self._tumbler_moves[0].do == "bust":
            self._end_turn("bust")
            self._tumbler_moves = legal.tumbler_moves(self)

    def _checked_roll(self, move: Move) -> Move:
        roll = Move(self.tumbler, "roll", faces=move.faces)
        if self.phase != "hold" or move != roll:
            raise illegal.why_not(self, move._replace(faces=None))
        faces = illegal.checked_faces(self, roll)
        return roll if faces is roll.faces else roll._replace(faces=faces)

    def _as_listed(self, move: Move) -> Move:
        """Find a move among the legal ones. The given one may hold 3.0 or True, unfit to record."""
        listed = self.legal_moves(move.seat)
        try:
            return listed[listed.index(move)]
        except ValueError:
            raise illegal.why_not(self, move) from None

    def _apply(self, move: Move) -> None:
        # A listed move has the fields of its kind, which its type can't say.
        fields: Any = move
        match move.do:
            case "bet":
                self._put_marker(move.seat, fields.on)
                self._open_bets = legal.bets_after(
                    self.rules, self.bets, self._open_bets, move.seat, fields.on
                )
            case "roll":
                self.faces, self.phase = move.faces, "rolled"
            case "place":
                self._place(Placement(fields.level, fields.numbered, fields.skulls))
            case "buy":
                self._buy(fields.dice)
            case "draw":
                self._draw(fields.card)
            case "stop" | "bust":
                self._end_turn("chicken" if move.do == "stop" else "bust")
            case "cash":
                assert self.outcome
                options = payouts(self.rules, self.outcome)
                self._settle(next(payout for payout in options if payout.name == move.payout))
            case _:
                self._hold_again(move.do)

    def _buy(self, dice: int) -> None:
        price = self.rules.price(dice)
        if price:
            held = self.purses[self.tumbler]
            self.purses[self.tumbler] = purse.spend(held, price, self.rules.tokens)
            self.pot += price
        self.position = Position(hand=dice, cubes=self.position.cubes)
        self.phase = "draw" if self.solo else "hold"

    def _draw(self, card: int) -> None:
        self.card = card
        self.drawn |= {card}
        if len(self.drawn) == len(self.rules.opposition):
            self.drawn = frozenset()
        for side in self.rules.opposition_sides(card):
            if self.next_pay(side) is not None:
                self._put_marker(OPPOSITION, side)
        self.phase = "hold"

    def _put_marker(self, seat: int, side: str) -> None:
        self.bets = {**self.bets, side: (*self.bets.get(side, ()), seat)}

    def _place(self, placement: Placement) -> None:
        self.position = turn.place(self.position, placement)
        self.faces, self.phase = None, "placed"
        if ending := turn.forced_ending(self.position):
            self._end_turn(ending)

    def _hold_again(self, after: str) -> None:
        if after == "cube":
            self.position = turn.spend_cube(self.rules, self.position)
            self.cubes[self.tumbler] = self.position.cubes
        elif after == "pick":
            self.position = turn.pick_nose(self.position)
        self.faces, self.phase = None, "hold"

    def _end_turn(self, ending: Ending) -> None:
        self.outcome = turn.outcome(self.position, ending)
        options = payouts(self.rules, self.outcome)
        if len(options) > 1:
            self.phase = "cash"
        else:
            self._settle(options[0] if options else None)

    def _settle(self, payout: Payout | None) -> None:
        assert self.outcome
        paid = tuple(payments(self.rules, self.stakes, self.outcome, payout))
        for payment in paid:
            self.pot -= payment.gears
            if payment.seat == OPPOSITION:
                self.opposition_gears += payment.gears
            else:
                held = self.purses[payment.seat]
                self.purses[payment.seat] = purse.receive(held, payment.gears, self.rules.tokens)
                self.cubes[payment.seat] += payment.cubes
        self.settlements.append(
            Settlement(self.turn, self.tumbler, self.outcome, self.faces, self.bets, paid)
        )
        if self.pot == 0:
            self.phase = "over"
        else:
            self._open_turn((self.tumbler + 1) % len(self.players))
            self._open_bets = legal.first_bets(self.rules, len(self.players), self.tumbler)


def next_gambler(game: Game, passed: Container[int], last: int | None = None) -> int | None:
    """Who bets or passes next in a hold without a clock, or None when the tumbler may roll.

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
