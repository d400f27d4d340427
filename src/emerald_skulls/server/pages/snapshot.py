"""Reads web/ into memory, under a version that is a hash of everything that will be served."""

import hashlib
import json
import os
import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .joining import joined
from .references import needed_at_once, needed_later, reachable

INDEX = "index.html"
ENTRY = "js/main.js"
PRELOADS = "<!-- preloads -->"
UNKNOWN_VERSION = "v/<version>/"
PAGE_ADDRESS = re.compile(r"""(?<=["`])(?=(?:js|css|art)/|favicon\.svg"|manifest\.webmanifest")""")
"""The start of a string that holds a file's address, relative to the page."""

Stamps = dict[str, tuple[int, int, int]]


@dataclass(frozen=True)
class Snapshot:
    """What is served under `v/<version>/`, by path. It never changes, whatever the disk does."""

    version: str
    files: Mapping[str, bytes]


class Snapshots:
    """Keeps the latest snapshot of a folder."""

    def __init__(self, folder: Path) -> None:
        self.latest = Snapshot("", {})
        self._folder = folder
        self._stamps: Stamps = {}
        self._lock = threading.Lock()

    def refresh(self) -> Snapshot:
        """Take another snapshot if a file has changed, and return the latest. It blocks."""
        with self._lock:
            stamps = dict(sorted(_stamps(self._folder).items()))
            if stamps != self._stamps:
                sources = {path: (self._folder / path).read_bytes() for path in stamps}
                self.latest, self._stamps = _snapshot(sources), stamps
            return self.latest


def _stamps(folder: Path, prefix: str = "") -> Stamps:
    """The size and times of each file. Hidden ones, such as an editor's, are left out."""
    stamps: Stamps = {}
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                stamps |= _stamps(folder / entry.name, f"{prefix}{entry.name}/")
            else:
                stat = entry.stat()
                stamps[prefix + entry.name] = stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return stamps


def _snapshot(sources: Mapping[str, bytes]) -> Snapshot:
    code = {
        path: data.decode(errors="replace")
        for path, data in sources.items()
        if path.endswith((".js", ".css"))
    }
    texts = {path: joined(path, code) for path in code}
    texts[INDEX] = sources[INDEX].decode().replace(PRELOADS, _preloads(texts, sources))
    texts = {path: PAGE_ADDRESS.sub(UNKNOWN_VERSION, text) for path, text in texts.items()}

    # What is served is hashed, not the sources, so a change to this package counts too.
    files = {**sources, **{path: text.encode() for path, text in texts.items()}}
    digest = hashlib.sha256()
    for path, data in files.items():
        digest.update(f"{path}\0{len(data)}\0".encode() + data)
    version = digest.hexdigest()[:12]
    for path, text in texts.items():
        files[path] = text.replace(UNKNOWN_VERSION, f"v/{version}/").encode()
    return Snapshot(version, files)


def _preloads(texts: Mapping[str, str], sources: Mapping[str, bytes]) -> str:
    """HTML that preloads the first modules, and holds the import graph for base/preload.js."""
    graph = {
        path: {
            "now": [each for each in needed_at_once(path, text) if each in sources],
            "later": [each for each in needed_later(path, text) if each in sources],
        }
        for path, text in texts.items()
    }
    first = reachable(ENTRY, lambda path: graph[path]["now"] if path in graph else [])
    links = [
        f'<link rel="modulepreload" href="{path}" />' for path in first if path.endswith(".js")
    ]
    edges = {path: needs for path, needs in graph.items() if any(needs.values())}
    data = json.dumps(edges, separators=(",", ":"))
    return "\n".join([*links, f'<script type="application/json" id="imports">{data}</script>'])
