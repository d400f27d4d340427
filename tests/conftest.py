"""What every test shares."""

import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def solver_cache(tmp_path_factory):
    """One fresh cache for the whole run and its child processes, so the user's is never touched."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMERALD_SKULLS_CACHE", str(folder / "solver-cache"))
        yield
