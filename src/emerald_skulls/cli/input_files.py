"""Opens the game records and rulesets that are named on the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import files
from ..rules.errors import BadRecord, IllegalMove
from ..rules.game import Game
from ..rules.ruleset.fields import plain_lower
from ..rules.ruleset.loading import SHIPPED, load_rules
from ..rules.ruleset.model import Ruleset
from .failure import Failure
from .terminal import printable

# `readable=False` turns off Typer's check, which would report an unreadable file as wrong usage.
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A game record.")]
RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="NAME_OR_FILE", help=f"{', '.join(SHIPPED)}, or a ruleset's TOML file."
    ),
]


def open_game(path: Path) -> Game:
    """Replay the record in this file, or fail with the file's name and the fault."""
    with opened_record(path) as record:
        return Game.from_record(record)


@contextmanager
def opened_record(path: Path) -> Iterator[Any]:
    """Yield this file's JSON, and turn a fault found in it into a `Failure` naming the file."""
    try:
        text, guess = files.decode(files.read_bytes(path))
        yield files.parse_json(text)
    except (BadRecord, IllegalMove) as error:
        raise Failure(f"{path}: {error}") from None
    _warn_of_encoding(path, guess)


def open_rules(name_or_file: str) -> Ruleset:
    """Load a shipped ruleset or a file. The name wins, so such a file needs `./standard`."""
    if plain_lower(name_or_file) in SHIPPED:
        return load_rules(name_or_file)
    path = Path(name_or_file)
    try:
        text, guess = files.decode(files.read_bytes(path))
        rules = files.parse_rules(text)
    except BadRecord as error:
        meant_a_name = name_or_file == path.stem and "can't be read" in str(error)
        hint = f"; the shipped rulesets are {' and '.join(SHIPPED)}" if meant_a_name else ""
        raise Failure(f"{name_or_file}: {error}{hint}") from None
    _warn_of_encoding(path, guess)
    return rules


def _warn_of_encoding(path: Path, guess: str | None) -> None:
    if guess:
        note = f"note: the encoding of {path} is a guess: it was read as {guess}; check the names"
        print(printable(note), file=sys.stderr)
