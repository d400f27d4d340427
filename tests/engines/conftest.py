import socket

import pytest

from tests.engines.firefox import running_firefox
from tests.engines.webkit import running_webkit
from tests.servers import PATIENT, running_server

ENGINES = {"webkit": running_webkit, "firefox": running_firefox}


@pytest.fixture(scope="module", params=ENGINES)
def browser(request, tmp_path_factory):
    """Its proxy for all but loopback is a port that we hold, and that refuses connections."""
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        folder = tmp_path_factory.mktemp(request.param)
        with ENGINES[request.param](folder, dead_end.getsockname()[1]) as driver:
            yield driver


@pytest.fixture
def server(tmp_path):
    """A server for each game, so that its dice are known and the browser has stored nothing."""
    with running_server(tmp_path, *PATIENT) as running:
        yield running
