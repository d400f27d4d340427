import os
import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver import cache
from emerald_skulls.solver.memory import byte_cache

SMALL = {"prices": [0, 1]}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_in_memory", byte_cache(80))
    monkeypatch.setattr(cache, "_marked_lately", {})
    return tmp_path / "cache"


def load_afresh(**changes):
    """The graph's arrays as a new process would get them, and the progress that it would show."""
    cache._in_memory.clear()
    progress = []
    graph = cache.load_graph(load_rules(SMALL | changes), progress.append)
    parts = [graph.outcomes, graph.counts]
    parts += [part for dice in (3, 4) for part in vars(graph.tiers[dice]).values()]
    return [(part.dtype, part.tolist()) for part in parts], progress


def test_a_graph_is_built_once_with_progress_and_then_read_back_the_same(folder):
    assert not cache.is_cached(load_rules(SMALL))
    built, progress = load_afresh()
    assert (progress[0], progress[-1], progress) == (0, 1, sorted(progress))
    assert load_afresh() == (built, [])
    assert cache.is_cached(load_rules(SMALL))


def test_pay_prices_cards_and_the_order_of_faces_share_one_graph(folder):
    load_afresh()
    changes = {"pay": {"low": [2] * 5}, "prices": [0, 5], "cards": ["J1", "J2", "J3", "J4"]}
    assert load_afresh(faces=["skull", 5, 4, 3, 2, 1], **changes)[1] == []


@pytest.mark.parametrize(
    "change",
    [
        {"faces": [1, 1, 3, 4, 5, "skull"]},
        {"room": [7, 7, 1, 2, 1]},
        {"skip_levels": False},
        {"prices": [0, 1, 2]},
        {"markers": 1},
    ],
)
def test_whatever_shapes_a_turn_gets_a_graph_of_its_own(folder, change):
    assert load_afresh()[0] != load_afresh(**change)[0]
    assert len(list(folder.iterdir())) == 2


def flip_a_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-100], lambda data: b"rubbish", flip_a_bit]
)
def test_a_damaged_file_is_rebuilt(folder, damage):
    built, _ = load_afresh()
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    rebuilt, progress = load_afresh()
    assert (rebuilt, progress[-1]) == (built, 1)
    assert load_afresh() == (built, [])


def test_the_file_of_other_rules_is_not_believed(folder):
    built, _ = load_afresh()
    (path,) = folder.iterdir()
    load_afresh(markers=0)
    (other,) = set(folder.iterdir()) - {path}
    other.replace(path)
    assert load_afresh()[0] == built


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file, where the folder should be")
    assert load_afresh() == load_afresh()


def test_a_full_disk_leaves_no_draft_behind(folder, monkeypatch):
    def fail(*arguments, **arrays):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(np, "savez", fail)
    load_afresh()
    assert list(folder.iterdir()) == []


def test_only_the_newest_graphs_are_kept_and_other_files_are_left_alone(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ON_DISK", 2 * cache.SMALLEST_FILE)
    folder.mkdir()
    (folder / "graph-of-mine.npz").touch()
    for markers in range(3):
        for path in folder.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
        load_afresh(markers=markers)
    kept = {cache.graph_name(load_rules(SMALL | {"markers": markers})) for markers in (1, 2)}
    assert {path.stem for path in folder.iterdir()} == {"graph-of-mine", *kept}


def tiny_rules(count):
    rooms = list(product(range(1, 8), repeat=2))[:count]
    return [load_rules({"prices": [0], "markers": 0, "room": [*room, 1, 1, 1]}) for room in rooms]


def test_many_tiny_graphs_push_out_no_other_from_the_disk_or_from_memory(folder):
    graph = cache.load_graph(load_rules(SMALL))
    (path,) = folder.iterdir()
    os.utime(path, (0, 0))
    for rules in tiny_rules(33):
        cache.load_graph(rules)
    assert path.exists()
    assert cache.load_graph(load_rules(SMALL)) is graph


def test_a_full_disk_cache_keeps_the_shipped_graphs_and_one_that_is_in_use(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ON_DISK", 2 * cache.SMALLEST_FILE)
    in_use, *others = tiny_rules(5)
    cache.load_graph(in_use)
    (folder / f"{cache.graph_name(load_rules())}.npz").touch()
    for rules in others:
        for path in folder.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
        cache._marked_lately.clear()
        cache.load_graph(in_use)
        cache.load_graph(rules)
    kept = map(cache.graph_name, [load_rules(), in_use, others[-1]])
    assert {path.stem for path in folder.iterdir()} == set(kept)


def test_processes_may_build_the_same_graph_at_once(folder):
    script = (
        "from emerald_skulls.rules.ruleset.loading import load_rules;"
        f"from emerald_skulls.solver.cache import load_graph; load_graph(load_rules({SMALL}))"
    )
    builders = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [builder.wait() for builder in builders] == [0, 0, 0]
    assert len(list(folder.iterdir())) == 1
    assert load_afresh()[1] == []
