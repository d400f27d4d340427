"""Opening a game record that was named on the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import files
from ..rules.errors import BadRecord, IllegalMove
from ..rules.game import Game
from .failure import Failure
from .terminal import printable

# Typer would call an unreadable file wrong usage, but it is wrong input.
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A game record.")]


def open_game(path: Path) -> Game:
    """Replay the record in this file, or fail with the file's name and the fault."""
    with opened_record(path) as record:
        return Game.from_record(record)


@contextmanager
def opened_record(path: Path) -> Iterator[Any]:
    """The JSON in this file. A fault that is found in it fails with the file's name."""
    try:
        text, guess = files.decode(files.read_bytes(path))
        yield files.parse_json(text)
    except (BadRecord, IllegalMove) as error:
        raise Failure(f"{path}: {error}") from None
    if guess:
        note = f"note: {path} is not UTF-8, and was read as {guess}; check the names"
        print(printable(note), file=sys.stderr)
