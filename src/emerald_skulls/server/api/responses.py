"""A typed JSON response that FastAPI sends as it is."""

from typing import Generic, TypeVar

from fastapi import Response
from pydantic_core import to_json

T = TypeVar("T")


class Json(Response, Generic[T]):
    """For a large answer, with the same type as the route's `response_model` for OpenAPI.

    FastAPI would validate a plain answer, which takes the event loop's time, reorders its keys and
    turns whole numbers into floats. Here mypy checks the content instead.
    """

    media_type = "application/json"

    def __init__(self, content: T) -> None:
        super().__init__(to_json(content, inf_nan_mode="null"))


def attachment(name: str) -> dict[str, str]:
    """The header that makes a browser save an answer as a file. `name` is plain ASCII."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
