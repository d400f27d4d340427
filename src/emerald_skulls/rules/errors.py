"""The errors that the rules raise, for a move, a record or a ruleset."""

from collections.abc import Sequence


class IllegalMove(ValueError):
    """The rules don't allow this move now.

    `code` names the rule and `details` holds the figures in the message, so that it can be
    translated.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class MalformedMove(IllegalMove):
    """This is not a move in any position."""


class BadRecord(ValueError):
    """This is not a game record that we can read."""


class BadRuleset(BadRecord):
    """These rules can't be played. `faults` has a line for each thing that is wrong."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__(faults)
        self.faults = list(faults)

    def __str__(self) -> str:
        return "; ".join(self.faults)
