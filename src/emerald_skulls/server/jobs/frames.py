"""Turns an uploaded record into frames, in a worker process."""

from typing import Any

from ...rules.errors import BadRecord, IllegalMove
from ...table.views.frames import replay_json
from ..limits.sizes import MOST_MOVES, TooLarge
from .pools import Pools

QUICK_MOVES = 1000


async def frames_as_json(record: dict[str, Any], pools: Pools, address: str, size: int) -> bytes:
    """A record's frames, encoded. Its body had `size` bytes. Raises its fault, or `Refused`."""
    moves = len(record["moves"]) if isinstance(record.get("moves"), list) else 0
    if moves > MOST_MOVES:
        raise TooLarge("too_large", f"the record has more than {MOST_MOVES} moves")
    pool = pools.solving if moves <= QUICK_MOVES else pools.long
    answer = await pool.run_upload(address, size, _frames_or_fault, record)
    if not isinstance(answer, bytes):
        raise answer
    return answer


def _frames_or_fault(record: dict[str, Any]) -> bytes | BadRecord | IllegalMove:
    # Encoded here too, since megabytes of JSON would hold up the event loop.
    try:
        return replay_json(record)
    except (BadRecord, IllegalMove) as fault:
        return fault
