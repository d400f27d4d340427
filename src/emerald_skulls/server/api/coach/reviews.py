"""The routes that review a game: one of this server's, or one from a file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send
from typing_extensions import TypedDict

from ....coach.types import AskedMeasure
from ....table.refusal import NotAllowed, Refusal, Refused
from ....table.views.types import Replay
from ...jobs.reviews import FileReview, Reviewer, ReviewJob
from ...limits.rates import address_of
from ..dependencies import Costly, TheTable
from ..error_handlers import REFUSALS
from ..waiting import server_stopping, while_wanted
from .hints import MEASURE

router = APIRouter(responses=REFUSALS)

REPORT_EVERY = 0.15

Stream = Annotated[bool, Query(description="Lines of JSON: the progress, and then the result.")]

MeasureQuery = Annotated[AskedMeasure | None, MEASURE]

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class ReviewProgress(TypedDict):
    """A line of a stream: from 0 to 1, or null while the review waits in the queue."""

    progress: float | None


class ReviewResult(TypedDict):
    """The last line of a stream, unless that is a refusal."""

    review: FileReview
    replay: Replay


ReviewAnswer = FileReview | ReviewProgress | ReviewResult | Refusal
"""The first without `stream`. With it, each line is one of the others."""


@router.get("/api/tables/{code}/review", dependencies=[Costly], response_model=ReviewAnswer)
async def review_table(
    table: TheTable, request: Request, stream: Stream = False, measure: MeasureQuery = None
) -> Response:
    """The review of this table's game. While hints are off, only once the game is over."""
    record = await table.record()
    # Checked after the record is read: if the game ended in between, a review can't help anyone.
    room = (await table.peek(None))["view"]["room"]
    if room["stage"] != "over" and not room["hints"]["allowed"]:
        raise NotAllowed("review_after_game", "hints are off, so the review waits for the end")
    return await _answer(request, to_json(record), stream, measure)


@router.post(
    "/api/reviews",
    dependencies=[Costly],
    response_model=ReviewAnswer,
    openapi_extra={"requestBody": {"required": True, "content": _FILE}},
)
async def review_file(
    request: Request, stream: Stream = False, measure: MeasureQuery = None
) -> Response:
    """The review of a record. The body is its file, byte for byte."""
    return await _answer(request, await request.body(), stream, measure)


async def _answer(
    request: Request, file: bytes, stream: bool, measure: AskedMeasure | None
) -> Response:
    reviewer: Reviewer = request.app.state.reviewer
    wanted = reviewer.job_for(file, address_of(request.scope), measure)
    if stream:
        return _ReviewStream(wanted, request.app.state.registry.pools.stopping)
    with wanted as job:
        done = await while_wanted(request, asyncio.shield(job.task))
    if isinstance(done, Refused):
        raise done
    return Response(done.review, media_type="application/json")


class _ReviewStream(Response):
    """Streams a job's lines, and wants the job for exactly as long as it is being sent."""

    def __init__(self, wanted: AbstractContextManager[ReviewJob], stopping: asyncio.Event) -> None:
        super().__init__()
        self._wanted, self._stopping = wanted, stopping

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Stops nginx from buffering the lines of progress.
        headers = {"X-Accel-Buffering": "no"}
        with self._wanted as job:
            lines = _lines(job, self._stopping)
            response = StreamingResponse(lines, media_type="application/x-ndjson", headers=headers)
            await response(scope, receive, send)


async def _lines(job: ReviewJob, stopping: asyncio.Event) -> AsyncIterator[bytes]:
    while not (job.task.done() or stopping.is_set()):
        yield to_json(ReviewProgress(progress=job.progress)) + b"\n"
        await asyncio.wait([job.task], timeout=REPORT_EVERY)
    done = job.task.result() if job.task.done() else server_stopping()
    if isinstance(done, Refused):
        yield to_json(done.to_dict()) + b"\n"
    else:
        yield b'{"review":%b,"replay":%b}\n' % done
