"""One table: takes orders and the passing of time, and writes down what follows."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from . import hold
from .bot_pace import BotGo, bot_goes
from .clocks import Clocks, Timeouts
from .commands import Command, Play
from .handlers import hosting, playing, seating
from .journal import Journal, Receipt
from .presence import Presence
from .refusal import NotAllowed, NotSeated, Refused
from .scramble import Scramble
from .state import Fact, Player, TableState

REFUSALS_REMEMBERED = 200

Answer = int | Refused
"""The new `seq`, or why there is none."""

Reply = Callable[[Answer], None]
Decision = Callable[[], Iterable[Fact]]


@dataclass(frozen=True)
class TableConfig:
    """What all the tables of one server share."""

    levels: Sequence[str]
    timeouts: Timeouts
    par: Callable[[Ruleset], float | None] = lambda rules: None
    """The mean score of best solo play, where that is known."""
    longest_log: float = math.inf
    """In bytes. A table whose log is this long takes no more commands."""


class _Order(NamedTuple):
    decide: Decision
    reply: Reply
    receipt: Receipt | None = None


class Table:
    """Its owner stores `journal.take_news()` before passing on any reply, and calls `advance`."""

    def __init__(
        self, stored: Iterable[str], config: TableConfig, presence: Presence, now: float
    ) -> None:
        self.journal = Journal(stored)
        self.state = self.journal.state
        self.presence = presence
        self.clocks = Clocks(config.timeouts, presence)
        self._config = config
        self._scramble: Scramble[_Order] = Scramble()
        self._refusals: dict[Receipt, Refused] = {}
        self._follow(now)

    def submit(self, token: str | None, command: Command, now: float, reply: Reply) -> None:
        """Take a command from the bearer of a token, by its hash. A live bet is answered later."""
        try:
            sender = seated(self.state, token)
            receipt = (sender.id, command.id)
            if isinstance(command, Play):
                move = command.to_move(self.seat_played_by(sender, command.seat))
                order = _Order(lambda: self._person_plays(move, command.seq), reply, receipt)
                self._line_up(move, order, now)
            else:
                levels = self._config.levels
                self.carry_out(
                    lambda: hosting.decide(self.state, sender, command, levels), now, reply, receipt
                )
        except Refused as refusal:
            reply(refusal)

    def submit_for_bot(self, move: Move, seen: int, now: float) -> None:
        """A bot that was overtaken by events is refused like anyone, and simply asked again."""

        def decide() -> Iterable[Fact]:
            still_playing = self.state.players[move.seat].level
            return playing.play(self.state, move, seen) if still_playing else []

        self._line_up(move, _Order(decide, lambda answer: None), now)

    def carry_out(
        self, decide: Decision, now: float, reply: Reply, receipt: Receipt | None = None
    ) -> None:
        if receipt and (
            earlier := self.journal.receipts.get(receipt) or self._refusals.get(receipt)
        ):
            reply(earlier)
            return
        try:
            if self._is_spent:
                raise Refused("log_full", "this table has had all the moves it can keep")
            with self.journal.entry(receipt):
                self.journal.write(decide())
                self._roll_if_due(now)
        except Refused as refusal:
            self._remember(receipt, refusal)
            reply(refusal)
        else:
            self._follow(now)
            reply(self.state.seq)

    def advance(self, now: float) -> None:
        """Do all that is due by now."""
        self._follow(now)
        while self._scramble and self._scramble.due(hold.open_people(self.state)) <= now:
            decide, reply, receipt = self._scramble.pop()
            self.carry_out(decide, now, reply, receipt)
        seq = self.state.seq
        with self.journal.entry():
            self._roll_if_due(now)
            self.journal.write(self._absences(now))
        if self.state.seq != seq:
            self._follow(now)

    @property
    def par(self) -> float | None:
        game = self.state.game
        return self._config.par(game.rules) if game and game.solo else None

    def next_bot(self, now: float) -> BotGo | None:
        """The bot whose go comes first. Bots don't play to an empty room."""
        if not any(player.level for player in self.state.players) or not self.presence.anyone(now):
            return None
        if self._is_spent:
            return None
        goes = bot_goes(self.state, self.clocks, self._config.timeouts.bot_delay)
        return min((go for go in goes if go.seat not in self._scramble.seats()), default=None)

    def next_wake(self, now: float) -> float | None:
        """When `advance` next has something to do, or the pages a new clock to show."""
        clocks = self.clocks
        moments = [clocks.new_host_at, self.presence.next_lapse(now), self._roll_due()]
        if self._scramble:
            moments.append(self._scramble.due(hold.open_people(self.state)))
        if clocks.stand_in:
            moments += [clocks.stand_in.start, clocks.stand_in.end]
        return min((moment for moment in moments if moment and moment > now), default=None)

    @property
    def _is_spent(self) -> bool:
        return self.journal.size >= self._config.longest_log

    def seat_played_by(self, sender: Player, seat: int | None) -> int:
        if seat is None:
            return self.state.seat_of(sender)
        player = self.state.players[seat] if seat < len(self.state.players) else None
        if player is None or sender.id not in (player.id, player.keeper):
            raise NotAllowed("not_your_seat", "a token acts only for its own seat")
        return seat

    def _person_plays(self, move: Move, seen: int | None) -> Iterator[Fact]:
        yield from playing.play(self.state, move, seen)
        if self.state.players[move.seat].stand_in:
            yield from seating.take_back(self.state.players[move.seat])

    def _line_up(self, move: Move, order: _Order, now: float) -> None:
        # A pass must not overtake its sender's own bet.
        behind_own_bet = move.do in ("pass", "sit_out") and move.seat in self._scramble.seats()
        if not self.clocks.hold or not (move.do == "bet" or behind_own_bet):
            self.carry_out(order.decide, now, order.reply, order.receipt)
        elif (due := self._roll_due()) is not None and due <= now:
            # Otherwise a stream of late bets could keep the dice from ever rolling.
            self.carry_out(playing.too_late, now, order.reply, order.receipt)
        else:
            self._scramble.add(move.seat, now, order)

    def _follow(self, now: float) -> None:
        if self.clocks.follow(self.state, now) and self.clocks.hold:
            most = self._config.timeouts.most_credit
            trips = map(self.presence.round_trip, self.state.players)
            self._scramble.credits = {seat: min(trip, most) for seat, trip in enumerate(trips)}

    def _roll_due(self) -> float | None:
        """When a waiting roll goes at the latest. A slow line sees the countdown end later."""
        if not (self.state.hold and self.state.hold.roll_waiting and self.clocks.hold):
            return None
        return self.clocks.hold.end + self._scramble.longest_credit(hold.open_people(self.state))

    def _roll_if_due(self, now: float) -> None:
        state = self.state
        if not (state.hold and state.hold.roll_waiting) or state.paused or self._scramble:
            return
        due = self._roll_due()
        if (due is not None and due <= now) or hold.bets_are_in(state):
            self.journal.write([playing.roll(state)])
            self._follow(now)

    def _absences(self, now: float) -> Iterator[Fact]:
        state, clocks = self.state, self.clocks
        if state.game and clocks.stand_in and clocks.stand_in.end <= now:
            yield from seating.stand_in(
                state.players[state.game.tumbler], None, self._config.levels
            )
        if clocks.new_host_at and clocks.new_host_at <= now and (heir := clocks.heir(state)):
            yield seating.host_changed(heir)

    def _remember(self, receipt: Receipt | None, refusal: Refused) -> None:
        if receipt:
            self._refusals[receipt] = refusal.with_traceback(None)
        if len(self._refusals) > REFUSALS_REMEMBERED:
            del self._refusals[next(iter(self._refusals))]


def seated(state: TableState, token: str | None) -> Player:
    player = state.bearer(token)
    if player is None:
        raise NotSeated("not_seated", "this needs the token of a seat at this table")
    return player
