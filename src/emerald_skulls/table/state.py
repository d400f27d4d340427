"""A table's log, folded. Facts are what is stored, so their form must stay readable for ever."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, cast

from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.loading import load_rules
from ..rules.ruleset.model import Ruleset, from_snapshot
from .dice import Dice
from .facts import Settings
from .views.events import settled
from .views.types import Event, Stage

Fact = dict[str, Any]

RECENT_EVENTS = 60
FACTS_OF_PLAY = {"moved", "passed", "sat_out", "roll_asked"}


@dataclass
class Player:
    """`token` is the hash of the seat's secret. A guest has none, and plays on their keeper's."""

    id: str
    name: str
    token: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    keeper: str | None = None

    @property
    def level(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        return self.bot or self.stand_in


@dataclass
class Hold:
    opened: int
    first_of_turn: bool
    passed: set[int] = field(default_factory=set)
    last_go: int | None = None
    roll_waiting: bool = False


class TableState:
    """`asked` is the `seq` at which the game put its present question.

    `arranged` is that of the latest fact that was not play: a seat, a setting, a pause.
    """

    def __init__(self) -> None:
        self.seq = 0
        self.arranged = 0
        self.code = ""
        self.seed = ""
        self.language = "en"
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
        self.given_rules: dict[str, Any] = {"extends": "standard"}
        self.entropy: dict[str, str] = {}
        self.paused = False
        self.rematch: str | None = None

        self.game: Game | None = None
        self.rolls = 0
        self.asked = 0
        self.turn_began = 0
        self.hold: Hold | None = None
        self.sitting_out: set[int] = set()
        self.open_gamblers: tuple[int, ...] = ()
        """The seats that have not passed in this hold and still have a legal bet."""
        self.hinted: dict[int, set[int]] = {}
        """By seat: when each question was `asked` that it had a hint for."""
        self.log: deque[Event] = deque(maxlen=RECENT_EVENTS)

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        return "over" if self.game.over else "playing"

    @property
    def pace(self) -> str:
        return str(self.settings["pace"])

    @property
    def rules(self) -> Ruleset:
        return self.game.rules if self.game else load_rules(self.given_rules)

    @property
    def dice(self) -> Dice:
        return Dice(self.seed, [value for _, value in sorted(self.entropy.items())])

    def player(self, player_id: str | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def bearer(self, token: str | None) -> Player | None:
        """Whose token has this hash."""
        return next((player for player in self.players if token and player.token == token), None)

    def seat_of(self, player: Player) -> int:
        return self.players.index(player)

    def apply(self, fact: Fact) -> list[Event]:
        """Take in one fact, and tell what it made happen in the game."""
        details = {key: value for key, value in fact.items() if key != "fact"}
        events: list[Event] = getattr(self, "_" + fact["fact"])(**details) or []
        self.log.extend(events)
        if fact["fact"] not in FACTS_OF_PLAY:
            self.arranged = self.seq
        self.open_gamblers = self._find_open_gamblers()
        return events

    def _find_open_gamblers(self) -> tuple[int, ...]:
        game, hold = self.game, self.hold
        if game is None or hold is None:
            return ()
        done = {game.tumbler, *hold.passed, *self.sitting_out}
        return tuple(seat for seat in game.seats if seat not in done and game.legal_moves(seat))

    def _opened(self, code: str, seed: str, language: str) -> None:
        self.code, self.seed, self.language = code, seed, language

    def _joined(self, **player: Any) -> None:
        self.ever_joined += 1
        self.players.append(Player(**player))

    def _left(self, player: str) -> None:
        self.players = [other for other in self.players if other.id != player]
        self.entropy.pop(player, None)
        if self.settings["first"] == player:
            self.settings = self.settings | {"first": None}

    def _player_changed(self, player: str, **changes: str | None) -> None:
        vars(self.player(player)).update(changes)

    def _host_changed(self, player: str) -> None:
        self.host = player

    def _configured(self, rules: dict[str, Any] | None = None, **settings: Any) -> None:
        self.given_rules = rules or self.given_rules
        self.settings = cast("Settings", self.settings | settings)

    def _entropy_added(self, player: str, value: str) -> None:
        self.entropy[player] = value

    def _pause_changed(self, paused: bool) -> None:
        self.paused = paused

    def _rematch_opened(self, code: str) -> None:
        self.rematch = code

    def _started(self, rules: str, first_tumbler: int) -> list[Event]:
        names = [player.name for player in self.players]
        self.game = Game(names, from_snapshot(rules), first_tumbler)
        self.asked = self.turn_began = self.seq
        return [{"do": "started", "first_tumbler": first_tumbler}]

    def _moved(self, **entry: Any) -> list[Event]:
        assert self.game
        game, move = self.game, Move.from_dict(entry)
        turns_settled = len(game.settlements)
        game.play(move)
        self.rolls += move.do == "roll"
        if self.hold and move.do == "bet":
            self.hold.last_go = move.seat
        else:
            self.asked = self.seq
            first_of_turn = move.do in ("buy", "draw")
            self.hold = Hold(self.seq, first_of_turn) if game.phase == "hold" else None
        if len(game.settlements) == turns_settled:
            return [move.to_dict()]
        self.sitting_out, self.turn_began = set(), self.seq
        return [move.to_dict(), settled(game.rules, game.settlements[-1])]

    def _passed(self, seat: int) -> None:
        assert self.hold
        self.hold.passed.add(seat)
        self.hold.last_go = seat

    def _sat_out(self, seat: int) -> None:
        self.sitting_out.add(seat)

    def _hinted(self, seat: int) -> None:
        self.hinted.setdefault(seat, set()).add(self.asked)

    def _roll_asked(self) -> None:
        assert self.hold
        self.hold.roll_waiting = True
