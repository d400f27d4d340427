"""A table's state, which is built by applying the facts of its log in order."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never, cast

from ..rules.game import Game
from ..rules.moves import Move, MoveDict
from ..rules.ruleset.loading import load_rules
from ..rules.ruleset.merging import Document
from ..rules.ruleset.model import Ruleset, from_snapshot
from . import facts
from .commands import Pace
from .dice.rolls import DailyDice, Dice
from .facts import DailyOccasion, Fact, Occasion, Settings
from .names import is_goblin_name
from .views.events import settled
from .views.types import Event, Stage

RECENT_EVENTS = 60


@dataclass
class Player:
    """Whoever has a seat: a person, a guest or a bot.

    `token` is the hash of a person's secret. A guest has none: `keeper` is the id of the person
    on whose device they play. `bot` is a bot's level, and `stand_in` that of a bot which plays
    for a person until they take the seat back. `vacated` marks a bot that has the seat and the
    name of someone who left.

    `profile` is the id of the profile that the seat is tied to, `goblin` the one that it would
    like, and `other_tokens` the hashes of its further devices' tokens. Once the game has begun,
    the id stays for the result's sake, even if the seat is `reissued` by the host or `vacated`.
    """

    id: str
    name: str
    token: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    keeper: str | None = None
    vacated: bool = False
    profile: str | None = None
    goblin: int | None = None
    other_tokens: list[str] = field(default_factory=list)
    reissued: bool = False

    @property
    def tokens(self) -> tuple[str, ...]:
        """The hash of every token that plays this seat."""
        return (self.token, *self.other_tokens) if self.token else ()

    @property
    def owner(self) -> str | None:
        """The id of the profile that may play this seat."""
        return None if self.reissued or self.vacated else self.profile

    @property
    def active_bot(self) -> str | None:
        """The level of the bot that plays this seat at the moment, if one does."""
        return self.bot or self.stand_in


@dataclass
class Hold:
    """The betting before one roll. `opened` is a `seq`, `last_go` who last bet or passed."""

    opened: int
    first_of_turn: bool
    passed: set[int] = field(default_factory=set)
    last_go: int | None = None
    roll_waiting: bool = False


class TableState:
    """All that is stored about a table. `seq` counts the entries of its log.

    `question_seq` is the `seq` at which the game began to wait for its next move, bets aside.
    `turn_seq` is where this turn began. `setup_seq` is that of the latest fact that was not
    play, such as a seat, a setting or a pause.
    """

    def __init__(self) -> None:
        self.seq = 0
        self.setup_seq = 0
        self.code = ""
        self.seed = ""
        self.language = "en"
        self.occasion: Occasion | None = None
        self.players: list[Player] = []
        self.ever_joined = 0
        self.host = ""
        self.settings: Settings = {
            "pace": "live",
            "length": "full",
            "first": None,
            "countdowns": {"first": 5, "later": 2},
            "hints": False,
        }
        self.given_rules: Document = {"extends": "standard"}
        self.entropy: dict[str, str] = {}
        self.paused = False
        self.rematch_key: str | None = None
        self.rematch: str | None = None
        self.rematch_of: list[str] = []
        self.earlier_games = facts.Tallied(games=0, players=[], opposition=0)

        self.game: Game | None = None
        self.rolls = 0
        self.question_seq = 0
        self.turn_seq = 0
        self.hold: Hold | None = None
        self.sitting_out: set[int] = set()
        self.open_gamblers: tuple[int, ...] = ()
        """The seats that have not passed in this hold and still have a legal bet."""
        self.waiting_since: int | None = None
        """The time of the latest play, at the tables that store it."""
        self.new_stand_ins: set[int] = set()
        """The seats that got a stand-in since `question_seq`."""
        self.hinted: dict[int, set[int]] = {}
        """By seat: the `question_seq` of each question that it had a hint for."""
        self._stand_in_moves: dict[int, set[int]] = {}
        """By seat: the `seq` of each move that a stand-in made for it."""
        self.recent_events: deque[Event] = deque(maxlen=RECENT_EVENTS)
        self._earlier_scoring: list[Event] = []

    @property
    def game_log(self) -> list[Event]:
        """The recent events, after every earlier buy and payout, so it adds up to the scores."""
        return [*self._earlier_scoring, *self.recent_events]

    @property
    def stood_in(self) -> list[int]:
        """The seats for which a stand-in has made a move."""
        return sorted(seat for seat, moves in self._stand_in_moves.items() if moves)

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        return "over" if self.game.over else "playing"

    @property
    def club(self) -> str | None:
        """The id of the club for whose season this table's game counts."""
        return self.occasion["club"] if self.occasion and self.occasion["kind"] == "club" else None

    @property
    def closed(self) -> bool:
        """Whether a club night's founder has stopped this table. Nobody there can resume it."""
        return self.paused and self.night is not None

    @property
    def night(self) -> str | None:
        """The id of the club night that dealt this table. Such a table never has a host."""
        occasion = self.occasion
        if occasion and occasion["kind"] == "club" and "night" in occasion:
            return f"{occasion['club']}-{occasion['night']}"
        return None

    @property
    def pace(self) -> Pace:
        return self.settings["pace"]

    @property
    def rules(self) -> Ruleset:
        return self.game.rules if self.game else load_rules(self.given_rules)

    @property
    def daily(self) -> DailyOccasion | None:
        """The day, if this is a daily game."""
        return self.occasion if self.occasion and self.occasion["kind"] == "daily" else None

    @property
    def dice(self) -> Dice:
        if self.daily:
            return DailyDice(self.seed, self.daily["day"])
        return Dice(self.seed, [value for _, value in sorted(self.entropy.items())])

    def player(self, player_id: str | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def player_with_token(self, token: str | None) -> Player | None:
        """The player whose token has this hash."""
        return next((player for player in self.players if token in player.tokens), None)

    def player_of_profile(self, profile: str) -> Player | None:
        """The player whose seat this profile may play."""
        return next((player for player in self.players if player.owner == profile), None)

    def seat_of(self, player: Player) -> int:
        return self.players.index(player)

    def is_changed_by(self, fact: Fact) -> bool:
        """False for a fact that only repeats what is so already."""
        match fact:
            case facts.PlayerChanged(changes):
                present = vars(self.player(changes["player"]))
                return present | _without("player", changes) != present
            case facts.Configured(settings):
                present = {**self.settings, "rules": self.given_rules}
                return {**present, **settings} != present
            case facts.HostChanged(player):
                return player != self.host
            case facts.PauseChanged(paused):
                return paused != self.paused
            case _:
                return True

    def apply(self, fact: Fact) -> list[Event]:
        """Change the state by one fact. Returns the game's events that it caused."""
        events: list[Event] = []
        if isinstance(fact, facts.PlayFact):
            events = self._apply_play(fact)
        else:
            self.setup_seq = self.seq
            if isinstance(fact, facts.SeatFact):
                self._apply_seat(fact)
            else:
                events = self._apply_table(fact)
        for event in events:
            self._remember(event)
        self.open_gamblers = self._find_open_gamblers()
        return events

    def _remember(self, event: Event) -> None:
        recent = self.recent_events
        if len(recent) == RECENT_EVENTS and recent[0]["do"] in ("buy", "settled"):
            self._earlier_scoring.append(recent[0])
        recent.append(event)

    def _apply_play(self, fact: facts.PlayFact) -> list[Event]:
        self.waiting_since = None
        match fact:
            case facts.Moved(move):
                return self._move(move)
            case facts.Passed(seat):
                assert self.hold
                self.hold.passed.add(seat)
                self.hold.last_go = seat
            case facts.RollAsked():
                assert self.hold
                self.hold.roll_waiting = True
            case facts.SatOut(seat):
                self.sitting_out.add(seat)
            case facts.WaitBegan(at):
                self.waiting_since = at
            case _:
                assert_never(fact)
        return []

    def _apply_seat(self, fact: facts.SeatFact) -> None:
        match fact:
            case facts.Joined(fields):
                self.ever_joined += 1
                # A stored rematch may have a bot under the name of someone who left the last game.
                vacated = bool(fields.get("bot")) and not is_goblin_name(fields["name"])
                self.players.append(Player(**fields, vacated=vacated))
            case facts.Left(player):
                self._remove(player)
            case facts.PlayerChanged(changes):
                changed = self.player(changes["player"])
                assert changed
                vars(changed).update(_without("player", changes))
                if "token" in changes:
                    self._withdraw_tokens(changed)
                # A move that takes a seat back is in the same entry, and is the person's own.
                for moves in self._stand_in_moves.values():
                    moves.discard(self.seq)
                if changes.get("stand_in"):
                    self.new_stand_ins.add(self.seat_of(changed))
                changed.vacated |= bool(changes.get("bot"))
            case facts.HostChanged(player):
                self.host = player
            case facts.EntropyAdded(player, value):
                self.entropy[player] = value
            case facts.Hinted(seat):
                self.hinted.setdefault(seat, set()).add(self.question_seq)
            case _:
                assert_never(fact)

    def _withdraw_tokens(self, player: Player) -> None:
        """Shut a seat's profile out, after the seat's token was replaced or removed."""
        player.other_tokens = []
        if self.game is None:
            player.profile = None
        elif player.token:
            player.reissued = True

    def _apply_table(self, fact: facts.TableFact) -> list[Event]:
        match fact:
            case facts.Opened(code, seed, language):
                self.code, self.seed, self.language = code, seed, language
            case facts.OpenedFor(occasion):
                self.occasion = occasion
            case facts.Configured(settings):
                self.given_rules = settings.get("rules") or self.given_rules
                self.settings = cast("Settings", {**self.settings, **_without("rules", settings)})
            case facts.Started(rules, first_tumbler):
                return self._start(rules, first_tumbler)
            case facts.PauseChanged(paused):
                self.paused = paused
            case facts.RematchAsked(key):
                self.rematch_key = key
            case facts.RematchOpened(code):
                self.rematch = code
            case facts.RematchOf(codes):
                self.rematch_of = codes
            case facts.Tallied():
                self.earlier_games = fact
            case _:
                assert_never(fact)
        return []

    def _find_open_gamblers(self) -> tuple[int, ...]:
        game, hold = self.game, self.hold
        if game is None or hold is None:
            return ()
        done = {game.tumbler, *hold.passed, *self.sitting_out}
        return tuple(seat for seat in game.seats if seat not in done and game.legal_moves(seat))

    def _remove(self, player: str) -> None:
        self.players = [other for other in self.players if other.id != player]
        self.entropy.pop(player, None)
        if self.host == player:
            self.host = ""
        if self.settings["first"] == player:
            self.settings = self.settings | {"first": None}

    def _start(self, rules: str, first_tumbler: int) -> list[Event]:
        names = [player.name for player in self.players]
        self.game = Game(names, from_snapshot(rules), first_tumbler)
        self.question_seq = self.turn_seq = self.seq
        return [{"do": "started", "first_tumbler": first_tumbler}]

    def _move(self, entry: MoveDict) -> list[Event]:
        assert self.game
        game, move = self.game, Move.from_dict(entry)
        turns_settled = len(game.settlements)
        game.play(move)
        self.rolls += move.do == "roll"
        if self.players[move.seat].stand_in and move.do not in ("roll", "draw"):
            self._stand_in_moves.setdefault(move.seat, set()).add(self.seq)
        if self.hold and move.do == "bet":
            self.hold.last_go = move.seat
        else:
            self.question_seq, self.new_stand_ins = self.seq, set()
            first_of_turn = move.do in ("buy", "draw")
            self.hold = Hold(self.seq, first_of_turn) if game.phase == "hold" else None
        if len(game.settlements) == turns_settled:
            return [entry]
        self.sitting_out, self.turn_seq = set(), self.seq
        return [entry, settled(game.rules, game.settlements[-1])]


def _without(key: str, fields: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if name != key}
