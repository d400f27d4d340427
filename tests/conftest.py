"""Fixtures that every test can use: the solver's cache and the databases."""

import os

import pytest

from emerald_skulls.workers import ONE_THREAD
from tests.postgres import running_postgres

# Gives NumPy one thread, as in the server's workers and the command line. More threads round
# differently, and tests compare those processes' figures with this one's. NumPy reads it on import.
os.environ.update(ONE_THREAD)


def pytest_collection_modifyitems(items):
    """A test in a real browser gets a second try, since browsers and drivers stall at times."""
    for item in items:
        if item.nodeid.startswith(("tests/browser/", "tests/engines/")):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session", autouse=True)
def solver_cache(tmp_path_factory):
    """Gives the run and its child processes one fresh cache, so the user's is never touched."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMERALD_SKULLS_CACHE", str(folder / "solver-cache"))
        yield


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What to give as `--db`, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()
