"""A server that can be killed and started again."""

import multiprocessing
import os
import sys

from emerald_skulls import cli
from tests.ports import free_port
from tests.servers import wait_until

from .client import GIVE_UP_AFTER, request

PRELOADED = [f"emerald_skulls.{name}" for name in ("cli", "server.run", "server.cluster.registry")]


class Server:
    """The real `serve`, forked from a process that has its imports done, so it starts quickly."""

    def __init__(self, db, log):
        self._db, self._log = db, log
        self._process = None
        self.port = free_port()

    def start(self):
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(PRELOADED)
        self._process = forking.Process(target=_serve, args=(self._db, self.port, self._log))
        self._process.start()

    def wait_until_healthy(self):
        wait_until(lambda: request(self.port, "GET", "/healthz"), GIVE_UP_AFTER)

    def kill(self):
        self._process.kill()
        self._process.join()
        output = self._log.read_text("utf-8")
        assert self._process.exitcode < 0, output
        assert "Traceback" not in output, output


def _serve(db, port, log):
    with log.open("w") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    sys.argv[1:] = ["serve", "--db", db, "--port", str(port), "--limits", "0"]
    cli.main()
