"""One table: handles commands and timeouts, and writes the resulting facts to its journal."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from . import hold
from .allowance import check_allowance
from .commands import Command, Hosting, Play
from .facts import Fact, HostChanged, WaitBegan
from .handlers import hosting, playing, seating
from .journal import Journal
from .receipts import Answer as Answer
from .receipts import Receipt, UnstoredAnswers, receipt_for
from .refusal import NotAllowed, NotSeated, Refused
from .state import Player, TableState
from .timing.bet_queue import BetQueue
from .timing.bot_timing import BotAction, bot_actions
from .timing.clocks import Clocks, Timeouts
from .timing.presence import Presence

Reply = Callable[[Answer], None]
Decision = Callable[[], Iterable[Fact]]


@dataclass(frozen=True)
class TableConfig:
    """What all the tables of one server share."""

    bot_levels: Sequence[str]
    timeouts: Timeouts
    par: Callable[[Ruleset], float | None] = lambda rules: None
    """The mean score of best solo play, where that is known."""
    max_log_bytes: float = math.inf
    """The room for all that is not play, which `allowance` shares out."""
    wall_clock: Callable[[], float] = lambda: 0
    """Seconds since 1970, for a daily game's end and a club's long waits."""


class _Pending(NamedTuple):
    decide: Decision
    reply: Reply
    receipt: Receipt | None = None


class Table:
    """A live table, driven by its caller.

    The caller stores the entries of `journal.drain()` before it passes on any reply, and calls
    `advance` after each command and at `next_wake`.
    """

    def __init__(
        self, stored: Iterable[str], config: TableConfig, presence: Presence, now: float
    ) -> None:
        self.journal = Journal(stored)
        self.state = self.journal.state
        self.presence = presence
        self.clocks = Clocks(config.timeouts, presence, config.wall_clock)
        self._config = config
        self._bets: BetQueue[_Pending] = BetQueue()
        self._unstored = UnstoredAnswers()
        self._sync_clocks(now)

    def submit(self, token: str | None, command: Command, now: float, reply: Reply) -> None:
        """Handle a command sent with this token hash. A live bet is queued and answered later."""
        try:
            sender = seated(self.state, token)
            receipt = receipt_for(sender.id, command.id)
            if isinstance(command, Play):
                move = command.to_move(self.seat_played_by(sender, command.seat))
                pending = _Pending(lambda: self._person_plays(move, command.seq), reply, receipt)
                self._queue_or_execute(move, pending, now)
            else:
                self.execute(lambda: self._hosting(sender, command, now), now, reply, receipt)
        except Refused as refusal:
            reply(refusal)

    def submit_for_bot(self, move: Move, seen: int, now: float) -> None:
        """Handle a bot's move. A stale one is dropped, and the bot is then asked again."""

        def decide() -> Iterable[Fact]:
            still_playing = self.state.players[move.seat].active_bot
            if not still_playing or self.presence.stops_play(self.state, now):
                return []
            return playing.play(self.state, self.presence, move, seen)

        self._queue_or_execute(move, _Pending(decide, lambda answer: None), now)

    def execute(
        self, decide: Decision, now: float, reply: Reply, receipt: Receipt | None = None
    ) -> None:
        """Write the facts of `decide` as one entry. A repeated receipt gets its first answer."""
        if receipt and (
            earlier := self.journal.receipts.get(receipt) or self._unstored.get(receipt)
        ):
            reply(earlier)
            return
        try:
            with self.journal.entry(receipt):
                self.journal.write(self._worth_storing(decide(), receipt))
                self._roll_if_due(now)
                self._date_the_wait()
        except Refused as refusal:
            self._remember(receipt, refusal)
            reply(refusal)
        else:
            if receipt not in self.journal.receipts:
                self._remember(receipt, self.state.seq)
            self._sync_clocks(now)
            reply(self.state.seq)

    def advance(self, now: float) -> None:
        """Do all that is due by now: queued bets, a waiting roll, a stand-in, a new host."""
        self._sync_clocks(now)
        while self._bets and self._bets.due(self._open_people) <= now:
            decide, reply, receipt = self._bets.pop()
            self.execute(decide, now, reply, receipt)
        seq = self.state.seq
        with self.journal.entry():
            self._roll_if_due(now)
            self._date_the_wait()
            self.journal.write(self._absences(now))
        if self.state.seq != seq:
            self._sync_clocks(now)

    @property
    def par(self) -> float | None:
        game = self.state.game
        return self._config.par(game.rules) if game and game.solo else None

    @property
    def day_is_over(self) -> bool:
        """Whether this is a daily game whose seed may be revealed."""
        daily = self.state.daily
        return daily is not None and self._config.wall_clock() >= daily["ends_at"]

    @property
    def waits_for_reader(self) -> bool:
        return self.presence.waits_for_reader(self.state)

    def next_bot(self, now: float) -> BotAction | None:
        """The bot action that is due first. There is none while nobody is present."""
        if not any(player.active_bot for player in self.state.players):
            return None
        if self.presence.stops_play(self.state, now):
            return None
        actions = bot_actions(self.state, self.clocks, self._config.timeouts.bot_delay)
        return min((act for act in actions if act.seat not in self._bets.seats()), default=None)

    def next_wake(self, now: float) -> float | None:
        """When `advance` next has something to do, or the pages a new clock to show."""
        clocks = self.clocks
        moments = [clocks.new_host_at, self.presence.next_expiry(now), self._roll_due()]
        if self._bets:
            moments.append(self._bets.due(self._open_people))
        if clocks.stand_in:
            moments += [clocks.stand_in.start, clocks.stand_in.end]
        return min((moment for moment in moments if moment and moment > now), default=None)

    @property
    def _open_people(self) -> list[int]:
        return hold.open_people(self.state, self.presence)

    def seat_played_by(self, sender: Player, seat: int | None) -> int:
        if seat is None:
            return self.state.seat_of(sender)
        player = self.state.players[seat] if seat < len(self.state.players) else None
        if player is None or sender.id not in (player.id, player.keeper):
            raise NotAllowed("not_your_seat", "a token acts only for its own seat")
        return seat

    def _worth_storing(self, facts: Iterable[Fact], receipt: Receipt | None) -> Iterator[Fact]:
        """The facts that change something. Refuses before the first if there is no room."""
        changes = filter(self.state.is_changed_by, facts)
        if first := next(changes, None):
            sender = receipt[0] if receipt else None
            check_allowance(self.journal, sender, first, self._config.max_log_bytes)
            yield first
            yield from changes

    def _hosting(self, sender: Player, command: Hosting, now: float) -> Iterator[Fact]:
        def is_online(player: Player) -> bool:
            return self.presence.online(self.state, player, now)

        heirs = self._by_presence(now)
        return hosting.decide(
            self.state, sender, command, self._config.bot_levels, heirs, is_online
        )

    def _by_presence(self, now: float) -> list[Player]:
        """The players at a page, then those whose script has called lately, then the rest."""

        def absence(player: Player) -> tuple[bool, bool]:
            on_page = self.presence.on_page(self.state, player)
            return not on_page, not self.presence.online(self.state, player, now)

        return sorted(self.state.players, key=absence)

    def _person_plays(self, move: Move, seen: int | None) -> Iterator[Fact]:
        yield from playing.play(self.state, self.presence, move, seen)
        if self.state.players[move.seat].stand_in:
            yield from seating.take_back(self.state.players[move.seat])

    def _queue_or_execute(self, move: Move, pending: _Pending, now: float) -> None:
        # A pass must not overtake its sender's own bet.
        behind_own_bet = move.do in ("pass", "sit_out") and move.seat in self._bets.seats()
        if not self.clocks.hold or not (move.do == "bet" or behind_own_bet):
            self.execute(pending.decide, now, pending.reply, pending.receipt)
        elif (due := self._roll_due()) is not None and due <= now:
            # Otherwise a stream of late bets could keep the dice from ever rolling.
            self.execute(playing.too_late, now, pending.reply, pending.receipt)
        else:
            self._bets.add(move.seat, now, pending)

    def _sync_clocks(self, now: float) -> None:
        if self.clocks.sync(self.state, now) and self.clocks.hold:
            most = self._config.timeouts.max_credit
            trips = map(self.presence.round_trip, self.state.players)
            self._bets.credits = {seat: min(trip, most) for seat, trip in enumerate(trips)}

    def _roll_due(self) -> float | None:
        """The latest time for a waiting roll: the countdown's end, plus the longest credit."""
        if not (self.state.hold and self.state.hold.roll_waiting and self.clocks.hold):
            return None
        return self.clocks.hold.end + self._bets.longest_credit(self._open_people)

    def _roll_if_due(self, now: float) -> None:
        state = self.state
        if not (state.hold and state.hold.roll_waiting) or state.paused or self._bets:
            return
        due = self._roll_due()
        bets_closed = (due is not None and due <= now) or hold.bets_are_in(state, self.presence)
        if bets_closed and not self.presence.stops_play(state, now):
            self.journal.write([playing.roll(state)])
            self._sync_clocks(now)

    def _date_the_wait(self) -> None:
        """Store when a wait of days begins, since the clocks don't outlast the table's memory."""
        state = self.state
        is_slow_club_game = state.club and state.stage == "playing" and state.pace != "live"
        if is_slow_club_game and state.waiting_since is None:
            self.journal.write([WaitBegan(int(self._config.wall_clock()))])

    def _absences(self, now: float) -> Iterator[Fact]:
        """A stand-in for the tumbler, and a new host, if either has been away for too long."""
        state, clocks = self.state, self.clocks
        if clocks.stand_in and clocks.stand_in.end <= now:
            for player in clocks.keeping_people_waiting(state):
                yield from seating.stand_in(player, None, self._config.bot_levels)
        host_is_overdue = clocks.new_host_at and clocks.new_host_at <= now
        if host_is_overdue and (next_host := clocks.next_host(state)):
            yield HostChanged(next_host.id)

    def _remember(self, receipt: Receipt | None, answer: Answer) -> None:
        if receipt:
            self._unstored.add(receipt, answer, [player.id for player in self.state.players])


def seated(state: TableState, token: str | None) -> Player:
    """The player with this token hash. Raises `NotSeated`."""
    player = state.player_with_token(token)
    if player is None:
        raise NotSeated("not_seated", "this needs the token of a seat at this table")
    return player
