"""Runs a server whose wall clock a test can move. The product itself has no such switch."""

import sys
import time
from contextlib import contextmanager
from datetime import datetime

from tests.servers import running_server

# `time.monotonic`, by which tables and leases keep time, is left alone.
PROGRAM = """
import pathlib, time
real, offset = time.time, pathlib.Path("clock-offset")
time.time = lambda: real() + float(offset.read_text())
from emerald_skulls.cli import main
main()
"""


def set_clock(folder, moment):
    """Set the clock of the servers in this folder, as in `2027-01-31 12:00Z`. It runs on."""
    draft = folder / "clock-offset.draft"
    draft.write_text(str(datetime.fromisoformat(moment).timestamp() - time.time()))
    draft.replace(folder / "clock-offset")


@contextmanager
def server_with_clock(folder, *flags):
    """Call `set_clock` first."""
    with running_server(folder, *flags, program=[sys.executable, "-c", PROGRAM]) as server:
        yield server
