"""Refusals: the exceptions with which a table or the server turns down a request."""

from typing import Any

from typing_extensions import TypedDict

from ..rules.errors import BadRecord, IllegalMove


class Refusal(TypedDict):
    """A refusal as it is sent. What `details` holds depends on the `error` code."""

    error: str
    message: str
    details: dict[str, Any]


class Refused(Exception):
    """A request that changed nothing. The pages translate its `code`, filling in `details`."""

    status = 409

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def to_dict(self) -> Refusal:
        return {"error": self.code, "message": str(self), "details": self.details}


class BadInput(Refused):
    status = 422


class NotSeated(Refused):
    status = 401


class NotAllowed(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class TooMuch(Refused):
    status = 429


class Unavailable(Refused):
    """The same request may succeed later."""

    status = 503


def bad_rules(fault: BadRecord, prefix: str = "") -> BadInput:
    """The refusal of a ruleset. `prefix` says in the message where in a request it was."""
    problems = [problem.to_dict() for problem in fault.problems]
    return BadInput("bad_rules", f"{prefix}{fault}", faults=fault.faults, problems=problems)


def bad_record(fault: BadRecord | IllegalMove) -> BadInput:
    problems = [problem.to_dict() for problem in fault.problems]
    return BadInput("bad_record", str(fault), reason=str(fault), problems=problems)
