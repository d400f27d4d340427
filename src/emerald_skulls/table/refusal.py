"""Refusals: the exceptions with which a table or the server turns down a request."""

from typing import Any

from typing_extensions import TypedDict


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
