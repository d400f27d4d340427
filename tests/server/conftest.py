import pytest

from tests.servers import running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for a module's tests, which each open tables of their own."""
    with running_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def http(server):
    with server.client() as client:
        yield client
