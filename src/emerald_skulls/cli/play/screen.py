"""The terminal itself: shows lines, and reads answers."""

import os
import sys
import time
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from .translator import Translator
from .widgets import ALARM, WIDTH, plain

T = TypeVar("T")


class Quit(Exception):
    """The player typed q, or the input has ended."""


class BadAnswer(Exception):
    """A typed answer that can't be used. The message is shown, and the question asked again."""


class Screen:
    def __init__(self, words: Translator, pauses: bool) -> None:
        self.words = words
        self._console = Console(width=WIDTH, no_color=bool(os.environ.get("NO_COLOR")))
        self._pauses = pauses and self._console.is_terminal

    def show(self, lines: Sequence[Text]) -> None:
        """Clear the screen and show these lines. In a pipe, print them after a blank line."""
        with self._console:
            if self._console.is_terminal:
                self._console.clear()
            else:
                self._console.line()
            self.add(lines)

    def add(self, lines: Sequence[Text]) -> None:
        for line in lines:
            line = line.copy()
            line.rstrip()
            self._console.print(line, no_wrap=True, overflow="crop")

    def show_briefly(self, lines: Sequence[Text], seconds: float) -> None:
        """Show these lines and pause, so that a player can follow a bot's moves."""
        if self._pauses:
            self.show(lines)
            time.sleep(seconds)

    def ask(self, lines: Sequence[Text], understand: Callable[[str], T]) -> T:
        """Ask until `understand` takes the answer. An error replaces the last line."""
        shown = list(lines)
        while True:
            self.show(shown)
            try:
                return understand(self._read())
            except BadAnswer as bad_answer:
                shown = [*lines[:-1], plain(str(bad_answer), ALARM)]

    def choose(
        self, lines: Sequence[Text], answers: dict[str, T], read: Callable[[str], str] = str
    ) -> T:
        def understand(typed: str) -> T:
            # NFKC turns the full-width letters of a Chinese input method into ASCII.
            key = read(unicodedata.normalize("NFKC", typed).strip().lower())
            if key in ("q", "quit"):
                raise Quit
            if key not in answers:
                raise BadAnswer(
                    self.words("again", answer=typed.strip()[:20] or self.words("enter"))
                )
            return answers[key]

        return self.ask(lines, understand)

    def _read(self) -> str:
        print("> ", end="", flush=True)
        typed = sys.stdin.readline()
        if not typed:
            raise Quit
        return typed
