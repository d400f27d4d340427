"""Caches graphs in memory and on disk. If the disk fails, the graph is just built again."""

import os
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import TTLCache
from platformdirs import user_cache_path

from ..rules.ruleset.loading import SHIPPED, load_rules
from ..rules.ruleset.model import FREE_DICE, Ruleset
from .array_files import read_arrays, write_arrays
from .graph import ROW_TYPE, Graph, Tier
from .graph_builder import Progress, build_graph
from .memory import MEGABYTE, ByteCache

FORMAT = 1
"""Raise this when the graph's layout changes, or what the rules let a tumbler do."""
FOLDER_VARIABLE = "EMERALD_SKULLS_CACHE"
MOST_ON_DISK = 256 * MEGABYTE
"""Past this the files used longest ago are deleted, since a server meets endless house rules."""
SMALLEST_FILE = MEGABYTE // 4
"""A smaller file counts as this much, which bounds the number of files too."""
MARK_EVERY = 10
"""In seconds: how often the file of a graph in memory is marked as used."""

_in_memory = ByteCache(megabytes=64)
"""Outside the other caches' budget, all of which one large graph would take."""
_marked_lately: TTLCache[str, bool] = TTLCache(maxsize=1024, ttl=MARK_EVERY)


def cache_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen) if chosen else user_cache_path("emerald-skulls", appauthor=False)


def graph_name(rules: Ruleset) -> str:
    """The cache key: a hash of the rules that shape the graph, which leaves out pay and cards."""
    return f"graph-{FORMAT}-{rules.turn_key[:20]}"


def is_cached(rules: Ruleset) -> bool:
    """Whether the graph is in memory or on disk. A file is not read, so it may prove damaged."""
    return graph_name(rules) in _in_memory or os.access(_path(rules), os.R_OK)


def load_graph(rules: Ruleset, progress: Progress = lambda done: None) -> Graph:
    """The rules' graph, from memory, from disk or newly built. Only a build calls `progress`."""
    name = graph_name(rules)
    graph: Graph | None = _in_memory.get(name)
    if graph is None:
        graph = _in_memory[name] = _read(_path(rules), rules) or _build(rules, progress)
    if name not in _marked_lately:
        _marked_lately[name] = True
        with suppress(OSError):
            os.utime(_path(rules))
    return graph


def store_graph(rules: Ruleset, progress: Progress) -> None:
    """Build the graph for other processes to read, and keep no copy in memory."""
    if not is_cached(rules):
        _build(rules, progress)


def _build(rules: Ruleset, progress: Progress) -> Graph:
    graph, path = build_graph(rules, progress), _path(rules)
    with suppress(OSError):
        _write(path, graph)
        _drop_the_unused(path.parent)
    return graph


def _path(rules: Ruleset) -> Path:
    return cache_folder() / f"{graph_name(rules)}.npz"


def _read(path: Path, rules: Ruleset) -> Graph | None:
    stored = {name: _widened(array) for name, array in read_arrays(path).items()}
    try:
        if stored["name"] != path.stem:
            return None
        tiers = {
            dice: Tier(*(stored[f"{dice}-{part.name}"] for part in fields(Tier)))
            for dice in range(FREE_DICE, rules.dice + 1)
        }
        return Graph(tiers, stored["outcomes"], stored["counts"])
    except KeyError:
        return None


def _write(path: Path, graph: Graph) -> None:
    arrays: dict[str, Any] = {"outcomes": graph.outcomes, "counts": graph.counts}
    for dice, tier in graph.tiers.items():
        arrays |= {f"{dice}-{part.name}": getattr(tier, part.name) for part in fields(Tier)}
    arrays = {name: _narrowed(array) for name, array in arrays.items()}
    write_arrays(path, name=path.stem, **arrays)


def _drop_the_unused(folder: Path) -> None:
    """Keep the shipped rulesets' graphs, and as many of the last used as there is room for."""
    shipped = {_path(load_rules(name)) for name in SHIPPED}
    ours = set(folder.glob(f"graph-*-{'[0-9a-f]' * 20}.npz")) - shipped
    room = MOST_ON_DISK
    for path in sorted(ours, key=lambda path: -path.stat().st_mtime):
        room -= max(path.stat().st_size, SMALLEST_FILE)
        if room < 0:
            path.unlink()


def _narrowed(array: Any) -> Any:
    return array.astype(np.min_scalar_type(-array.max() - 2)) if array.dtype.kind == "i" else array


def _widened(array: Any) -> Any:
    if array.dtype.kind != "i":
        return array
    return array.astype(ROW_TYPE if array.ndim == 2 else np.intp)
