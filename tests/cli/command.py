"""Runs the real command, in a process of its own."""

import os
import subprocess

from tests.servers import PROGRAM


def run(*arguments, console="utf-8", **environment):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding=console,
        env=os.environ | {"PYTHONIOENCODING": console, "NO_COLOR": "1"} | environment,
    )
