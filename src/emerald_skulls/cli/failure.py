"""How a command ends without finishing: on bad input, or on Ctrl-C."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


class Failure(Exception):
    """The input is wrong. `main` prints each argument as one line, and exits with status 1."""

    def __init__(self, *lines: str, language: str = "en") -> None:
        super().__init__(*lines)
        self.language = language
