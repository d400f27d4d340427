"""Caches graphs in memory and on disk. If the disk fails, the graph is just built again."""

import hashlib
import os
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from ..rules.ruleset.model import FREE_DICE, Ruleset
from .graph import Graph, Tier
from .graph_builder import Progress, build_graph

FORMAT = 1
"""Raise this when the graph's layout changes, or what the rules let a tumbler do."""
FOLDER_VARIABLE = "EMERALD_SKULLS_CACHE"
MOST_FILES = 32
"""Older files than these are deleted, since a public server meets endless house rules."""
MOST_IN_MEMORY = 3

_in_memory: dict[str, Graph] = {}


def cache_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen) if chosen else user_cache_path("emerald-skulls", appauthor=False)


@lru_cache(maxsize=64)
def graph_name(rules: Ruleset) -> str:
    """The cache key: a hash of the rules that shape the graph, which leaves out pay and cards."""
    shape = sorted(map(str, rules.faces)), rules.room, rules.skip_levels, rules.dice, rules.markers
    return f"graph-{FORMAT}-{hashlib.sha256(repr(shape).encode()).hexdigest()[:20]}"


def is_cached(rules: Ruleset) -> bool:
    """Whether the graph is in memory or on disk. A file is not read, so it may prove damaged."""
    return graph_name(rules) in _in_memory or os.access(_path(rules), os.R_OK)


def load_graph(rules: Ruleset, progress: Progress = lambda done: None) -> Graph:
    """The rules' graph, from memory, from disk or newly built. Only a build calls `progress`."""
    name = graph_name(rules)
    if graph := _in_memory.get(name):
        return graph
    path = _path(rules)
    graph = _read(path, rules)
    if graph is None:
        graph = build_graph(rules, progress)
        with suppress(OSError):
            _write(path, graph)
            _drop_the_oldest(path.parent)
    _in_memory[name] = graph
    for oldest in list(_in_memory)[:-MOST_IN_MEMORY]:
        _in_memory.pop(oldest, None)
    return graph


def _path(rules: Ruleset) -> Path:
    return cache_folder() / f"{graph_name(rules)}.npz"


def _read(path: Path, rules: Ruleset) -> Graph | None:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            if stored["name"] != path.stem:
                return None
            tiers = {
                dice: Tier(*(_widened(stored[f"{dice}-{part.name}"]) for part in fields(Tier)))
                for dice in range(FREE_DICE, rules.dice + 1)
            }
            return Graph(tiers, _widened(stored["outcomes"]), _widened(stored["counts"]))
    except Exception:
        # The archive's checksums catch damage, but it surfaces as a dozen kinds of error.
        return None


def _write(path: Path, graph: Graph) -> None:
    arrays: dict[str, Any] = {"outcomes": graph.outcomes, "counts": graph.counts}
    for dice, tier in graph.tiers.items():
        arrays |= {f"{dice}-{part.name}": getattr(tier, part.name) for part in fields(Tier)}
    arrays = {name: _narrowed(array) for name, array in arrays.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    # Renamed only when whole, so that other processes never read half a file.
    with NamedTemporaryFile(dir=path.parent, prefix="graph-", delete=False) as draft:
        try:
            np.savez(draft, name=path.stem, **arrays)
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


def _drop_the_oldest(folder: Path) -> None:
    ours = folder.glob(f"graph-*-{'[0-9a-f]' * 20}.npz")
    for path in sorted(ours, key=lambda path: path.stat().st_mtime)[:-MOST_FILES]:
        path.unlink()


def _narrowed(array: Any) -> Any:
    return array.astype(np.min_scalar_type(-array.max() - 2)) if array.dtype.kind == "i" else array


def _widened(array: Any) -> Any:
    return array.astype(np.intp) if array.dtype.kind == "i" else array
