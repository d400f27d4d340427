"""Asks who is playing, and by which rules."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from rich.text import Text

from ...bots import LEVELS
from ...i18n import LANGUAGES
from ...rules.errors import BadRecord, IllegalMove
from ...rules.game import Game
from ...rules.ruleset.loading import SHIPPED, load_rules
from ...rules.ruleset.model import MAX_PLAYERS, Ruleset
from ...table.names import goblin_name, tidy_name
from ...table.refusal import Refused
from ..input_files import file_fault
from ..terminal import can_print_chinese
from . import saves
from .saves import SavedGame
from .screen import BadAnswer, Screen
from .widgets import BRASS, EMERALD, FAINT, plain, wrapped

T = TypeVar("T")


class Menu:
    """Sets up a new game, or offers to resume the latest one.

    It offers none if the player gave a `path`, or `rules` other than that game's.
    """

    def __init__(
        self, screen: Screen, rules: Ruleset | None, path: Path | None, chance: Random
    ) -> None:
        self._screen, self._words = screen, screen.words
        self._rules, self._path, self._chance = rules, path, chance
        self._unreadable: dict[str, str] | None = None

    def run(self) -> SavedGame:
        unfinished = None if self._path else self._unfinished()
        way = self._way_to_play(unfinished)
        if unfinished and way == "resume":
            return unfinished
        names = self._people() if way == "people" else [self._own_name()]
        bots: list[str | None] = [None] * len(names)
        for level in [] if way == "solo" else self._bots(len(names)):
            names.append(goblin_name(self._words.language, names))
            bots.append(level)
        game = Game(names, self._rules or self._ruleset(), self._chance.randrange(len(names)))
        return SavedGame(game, bots, self._path or saves.new_path())

    def _unfinished(self) -> SavedGame | None:
        path = saves.latest_path()
        try:
            saved = saves.load(path) if path else None
        except (BadRecord, IllegalMove) as fault:
            self._unreadable = {each: file_fault(path, fault, each) for each in LANGUAGES}
            return None
        if saved is None or saved.game.over or self._rules not in (None, saved.game.rules):
            return None
        return saved

    def _way_to_play(self, unfinished: SavedGame | None) -> str:
        words = self._words
        while True:
            ways = {way: words(f"menu.{way}") for way in ("solo", "bots", "people")}
            if unfinished:
                players = words("comma").join(unfinished.game.players)
                ways = {
                    "resume": words("menu.resume", players=players, turn=unfinished.game.turn)
                } | ways
            if can_print_chinese():
                ways["language"] = words("menu.language")
            note = words("unreadable", reason=self._unreadable) if self._unreadable else ""
            way = self._pick(note, ways)
            if way != "language":
                return way
            words.language = "zh" if words.language == "en" else "en"

    def _own_name(self) -> str:
        usual = self._words("goblin")
        return self._name(self._words("menu.name", usual=usual), [], usual)

    def _people(self) -> list[str]:
        names: list[str] = []
        while len(names) < MAX_PLAYERS:
            enough = len(names) >= 2
            asked = self._words(
                "menu.more_names" if enough else "menu.next_name", number=len(names) + 1
            )
            if not (name := self._name(asked, names, "" if enough else None)):
                break
            names.append(name)
        return names

    def _name(self, asked: str, taken: Sequence[str], usual: str | None) -> str:
        def understand(typed: str) -> str:
            if usual is not None and not typed.strip():
                return usual
            try:
                return tidy_name(typed, taken)
            except Refused as refusal:
                raise BadAnswer(self._words(refusal.code, **refusal.details)) from None

        return self._screen.ask(self._page(asked), understand)

    def _bots(self, people: int) -> list[str]:
        least, most = int(people == 1), MAX_PLAYERS - people
        if most == 0:
            return []
        usual = 2 if people == 1 else 0
        asked = self._words("menu.how_many", least=least, most=most, usual=usual)
        counts = {str(count): count for count in range(least, most + 1)}
        count = self._screen.choose(self._page(asked), counts | {"": usual})
        if count == 0:
            return []
        levels = {level: self._level(level) for level in LEVELS}
        return [self._pick(self._words("menu.level"), levels, usual=2)] * count

    def _level(self, level: str) -> str:
        name, about = self._words.term(f"bot.{level}"), self._words.term(f"bot.about.{level}")
        return self._words("menu.a_level", name=name.capitalize(), about=about)

    def _ruleset(self) -> Ruleset:
        shipped, of = [load_rules(name) for name in SHIPPED], self._words.of
        labels = {rules: f"{of(rules.title)}: {of(rules.about)}" for rules in shipped}
        return self._pick(self._words("menu.rules"), labels)

    def _pick(self, asked: str, labels: dict[T, str], usual: int = 1) -> T:
        answers = {str(number): value for number, value in enumerate(labels, start=1)}
        options = [
            line
            for key, value in answers.items()
            for line in wrapped(plain(f"{key} ", BRASS) + plain(labels[value]))
        ]
        options.append(plain(self._words("menu.usual", key=usual), FAINT))
        return self._screen.choose(self._page(asked, options), answers | {"": answers[str(usual)]})

    def _page(self, asked: str, options: Sequence[Text] = ()) -> list[Text]:
        title = plain(self._words("title"), EMERALD)
        return [title, Text(), *(wrapped(plain(asked, "bold")) if asked else []), *options, Text()]
