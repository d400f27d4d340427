"""The terminal game in a real pseudo-terminal of 80 by 24, and what a person would see of it."""

import os
import re
from contextlib import contextmanager

import pexpect
import pyte

from tests.servers import PROGRAM

COLUMNS, ROWS = 80, 24
CLEAR = "\x1b[2J"
FIRST_CHOICE = r"(?:[?？]|(?:you rolled|你掷出了).*)\n(\S+) "


class Terminal:
    def __init__(self, child):
        self.child = child
        self.printed = ""
        self.ended = False
        self._screen = pyte.HistoryScreen(COLUMNS, ROWS)
        self._stream = pyte.Stream(self._screen)
        self._read_to_the_prompt()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    def column_of(self, letter, row):
        cells = self._screen.buffer[row]
        return max(column for column in range(COLUMNS) if cells[column].data == letter)

    def type(self, *answers):
        for answer in answers:
            self.child.sendline(answer)
            self._read_to_the_prompt()
        return self

    def interrupt(self):
        self.child.sendintr()
        self._read_to_the_prompt()

    def play_to_the_end(self):
        """Bet on the fifth side while that is open, and otherwise take the first choice."""
        while not self.ended:
            if re.search("Press Enter|按回车|not one of|没有这个", self.text):
                self.type("")
            elif "1-8" in self.text:
                self.type("5")
            else:
                self.type(re.search(FIRST_CHOICE, self.text)[1])

    def _read_to_the_prompt(self):
        self.ended = self.child.expect([r"\n> $", pexpect.EOF]) == 1
        output = self.child.before + ("" if self.ended else self.child.after)
        self.printed += output
        # The echo of Enter may scroll a full screen, which is then cleared.
        self._screen.history.top.clear()
        self._stream.feed(output[max(output.rfind(CLEAR), 0) :])
        assert self.ended or not self._screen.history.top, f"too tall:\n{self.text}"
        if self.ended:
            assert self.child.wait() == 0, self.printed[-2000:]


@contextmanager
def playing(folder, *flags, **environment):
    usual = {"XDG_DATA_HOME": str(folder), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    program, *arguments = [*PROGRAM, "play", "--quick", "--seed", "1", *map(str, flags)]
    with pexpect.spawn(
        program,
        arguments,
        env=inherited | usual | environment,
        dimensions=(ROWS, COLUMNS),
        encoding="utf-8",
        timeout=120,
    ) as child:
        child.delaybeforesend = None
        yield Terminal(child)
