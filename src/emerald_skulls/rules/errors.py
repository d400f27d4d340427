"""The errors that the rules raise, for a move, a record or a ruleset."""

from collections.abc import Mapping
from typing import Self

from ..i18n import translate
from .problem import Problem, located


class IllegalMove(ValueError):
    """The rules don't allow this move now.

    `code` names the rule and `details` holds the figures in the message, so that it can be
    translated. One that a record can cause also has its explanation in `problems`.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
        self.problems: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, wording: str, shown: Mapping[str, object] = {}, /, **details: object) -> Self:
        """The error for a text in `i18n/faults`. Its code is the text's, up to any dot.

        `shown` has the values that the text needs besides `details`.
        """
        problem = Problem(wording, **details, **shown)
        error = cls(wording.partition(".")[0], problem.text("en"), **details)
        error.problems = (problem,)
        return error

    def in_move(self, number: int) -> Self:
        """The same error, naming the move of a record that caused it."""
        error = type(self)(self.code, f"move {number}: {self}", **self.details, move=number)
        error.problems = tuple(
            Problem(problem.code, **problem.details, move=number) for problem in self.problems
        )
        return error

    def explain(self, language: str) -> str:
        return self.problems[0].text(language) if self.problems else str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class MalformedMove(IllegalMove):
    """This is not a move in any position."""


class BadRecord(ValueError):
    """This is not a game record that we can read. `problems` has each thing that is wrong.

    `inside` is the record's key that holds the faulty part, such as "rules". A plain message is
    for other programs that raise this error, and gets the code "other".
    """

    def __init__(self, *problems: Problem | str, inside: str = "") -> None:
        self.problems = tuple(
            each if isinstance(each, Problem) else Problem("other", message=each)
            for each in problems
        )
        self.inside = inside
        super().__init__(self.explain("en"))

    @property
    def faults(self) -> list[str]:
        return self.lines("en")

    def lines(self, language: str) -> list[str]:
        """A line for each problem. Those that read alike, as in one list, share a line."""
        lines = (located(language, self.inside, each.line(language)) for each in self.problems)
        return list(dict.fromkeys(lines))

    def explain(self, language: str) -> str:
        return translate(language, "fault_part.semicolon").join(self.lines(language))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.problems, self.__dict__


class BadRuleset(BadRecord):
    """These rules can't be played."""
