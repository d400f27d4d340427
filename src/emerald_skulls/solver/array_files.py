"""Reads and writes files of named arrays, so that a damaged or unfinished one is never believed."""

from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import numpy as np
from numpy.typing import NDArray


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays in this file, or none if it is missing or damaged."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            return dict(stored)
    except Exception:
        # The archive's checksums catch damage, but it surfaces as a dozen kinds of error.
        return {}


def write_arrays(path: Path, **arrays: Any) -> None:
    """Write the file whole or not at all, so that other processes never read half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=path.stem, delete=False) as draft:
        try:
            np.savez(draft, **arrays)
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
