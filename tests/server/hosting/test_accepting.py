"""On Windows' event loop, a connection that is aborted as it is accepted costs only itself."""

import sys
from pathlib import Path

import httpx
import pytest

from tests.server.client import Seat
from tests.servers import Server, wait_until


def test_the_server_goes_on_listening_and_its_workers_still_work(tmp_path):
    server = Server(tmp_path, [], [sys.executable, Path(__file__).with_name("proactor.py")])
    try:
        # Starting ends with a health check, which is the first connection to be aborted.
        with pytest.raises((httpx.ReadError, httpx.RemoteProtocolError)):
            server.start()
        with server.client() as http:
            ada = Seat.host(http, bots=["casual"], pace="relaxed")
            ada.do("configure", first="p2")
            ada.do("start")
            wait_until(lambda: ada.record()["moves"])
        server.process.terminate()
        assert server.process.wait(30) == 0
    finally:
        server.kill()
    assert "network name is no longer available" in server.output
    assert "Traceback" not in server.output
