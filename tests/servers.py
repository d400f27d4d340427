"""Runs the real server, in a process of its own."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from emerald_skulls.server.pages.static_files import WEB
from tests.ports import free_port

PROGRAM = [sys.executable, "-m", "emerald_skulls"]

# Flags for a server that takes nobody's seat or role, however slow their page is.
PATIENT = ("--host-after", 600, "--stand-in-after", 600)

# The server closes an idle connection after 5 s, which loses a request sent at that moment.
DROP_IDLE_FIRST = httpx.Limits(keepalive_expiry=2)


def wait_until(condition, seconds=60):
    """Polls `condition` until it gives a true value, and returns that value."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s: {condition}"
        time.sleep(0.02)
    return found


class Server:
    """A server process. `url` has no slash at its end, and stays the same after a restart."""

    def __init__(self, folder, flags, program):
        self.db = folder / "tables.db"
        self.url = None
        self.process = None
        self._folder = folder
        self._output = folder / f"server-{id(self)}.log"
        defaults = ["--db", str(self.db), "--bot-delay", "0", "--dice-seed", "1"]
        self._command = [*program, "serve", *defaults, "--port", str(free_port()), *map(str, flags)]

    @property
    def output(self):
        """All that the server has printed since its latest start."""
        return self._output.read_text(encoding="utf-8")

    def start(self, *more_flags):
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*self._command, *more_flags],
                stdout=output,
                stderr=subprocess.STDOUT,
                cwd=self._folder,
            )
        self.url = f"http://127.0.0.1:{wait_until(self._announced_port)}"
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()

    def client(self, **options):
        return httpx.Client(
            base_url=self.url, trust_env=False, timeout=120, limits=DROP_IDLE_FIRST, **options
        )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _announced_port(self):
        assert self.process.poll() is None, self.output
        found = re.search(r"http://\S+:(\d+)/", self.output)
        return found and found[1]


@contextmanager
def running_server(folder, *flags, program=PROGRAM):
    """Runs a server, with `flags` overriding the defaults. A traceback from it fails the test."""
    server = Server(folder, flags, program)
    try:
        server.start()
        yield server
    finally:
        if server.process:
            server.kill()
    assert "Traceback" not in server.output, server.output


@contextmanager
def serving_a_copy(folder):
    """Runs a server on a copy of the pages, at `server.web`, which a test may edit."""
    web = shutil.copytree(WEB, folder / "web")
    script = (
        "from emerald_skulls.server.pages import static_files as files;"
        f"files.WEB = files.Path({str(web)!r});"
        "from emerald_skulls.cli import main; main()"
    )
    with running_server(folder, program=[sys.executable, "-c", script]) as server:
        server.web = web
        yield server
