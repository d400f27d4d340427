"""The refusals that several parts of the server give."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..table.refusal import BadInput, NotFound, TooMuch, Unavailable


def no_such_table() -> NotFound:
    return NotFound("no_such_table", "there is no table with that code")


def storage_away() -> Unavailable:
    return Unavailable("storage_away", "the server can't save right now; try again in a moment")


def too_busy(cause: str) -> TooMuch:
    return TooMuch("too_busy", f"{cause}; try again in a moment", retry_after=1)


def malformed(findings: Sequence[Mapping[str, Any]]) -> BadInput:
    """The refusal for invalid input. It names the first thing that Pydantic found wrong."""
    finding = findings[0]
    field = ".".join(str(step)[:40] for step in finding["loc"] if step != "body") or "the JSON body"
    message = f"{field}: {finding['msg'][:200]}".encode(errors="replace").decode()
    return BadInput("bad_request", message)
