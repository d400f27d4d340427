import shutil

import pytest

from emerald_skulls.evaluation.two_player.value_iteration import solve
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.cache import FOLDER_VARIABLE, cache_folder, load_graph


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    """Keeps what these tests solve from other tests' bots."""
    load_graph(load_rules())
    folder = tmp_path_factory.mktemp("cache")
    for graph in cache_folder().glob("graph-*.npz"):
        shutil.copy(graph, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(folder))
        yield


@pytest.fixture(scope="module")
def small_game(own_cache):
    """The changes to the standard rules that make a small game, which is then solved."""
    changes = {"pot": 21, "cube_supply": 2}
    solve(load_rules(changes), cores=2, report=lambda progress: None)
    return changes
