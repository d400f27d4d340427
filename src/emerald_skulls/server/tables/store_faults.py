"""Logs the store's faults with their table and cause, and refuses a table that is damaged."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from ...store.entries import Damaged
from ...store.log import StoreAway
from ...table.refusal import Refused
from ..logs import NoRepeats

log = logging.getLogger(__name__)
# Pages and scripts ask again and again, and each request meets the same fault.
log.addFilter(NoRepeats(most=100))


def table_damaged() -> Refused:
    return Refused("table_damaged", "this table's saved game is damaged; the server's log says how")


def report(message: str, code: str | None, fault: Exception) -> None:
    log.error(message, extra={"table": code, "fault": str(fault)})


@contextmanager
def faults_reported(code: str) -> Iterator[None]:
    """Log a failure to load this table. Damage becomes a refusal, since no retry will help."""
    try:
        yield
    except Damaged as fault:
        report("a table is damaged", code, fault)
        raise table_damaged() from None
    except StoreAway as fault:
        report("can't load a table", code, fault)
        raise
