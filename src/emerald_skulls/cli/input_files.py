"""Opens the game records and rulesets that are named on the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from .. import files
from ..i18n import translate
from ..rules.errors import BadRecord, IllegalMove
from ..rules.game import Game
from ..rules.problem import located
from ..rules.ruleset.fields import plain_lower
from ..rules.ruleset.loading import SHIPPED, load_rules
from ..rules.ruleset.model import Ruleset
from .failure import Failure
from .terminal import choose_language, printable

# `readable=False` turns off Typer's check, which would report an unreadable file as wrong usage.
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A game record.")]
RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="NAME_OR_FILE", help=f"{', '.join(SHIPPED)}, or a ruleset's TOML file."
    ),
]
LanguageOption = Annotated[
    Literal["en", "zh"] | None, typer.Option(help="By default, the system's.")
]


def open_game(path: Path, language: str | None = None) -> Game:
    """Replay the record in this file, or fail with the file's name and the fault."""
    with opened_record(path, language) as record:
        return Game.from_record(record)


@contextmanager
def opened_record(path: Path, language: str | None = None) -> Iterator[Any]:
    """Yield this file's JSON, and turn a fault found in it into a `Failure` naming the file."""
    language = choose_language(language)
    try:
        text, guess = files.decode(files.read_bytes(path))
        yield files.parse_json(text)
    except (BadRecord, IllegalMove) as error:
        raise Failure(file_fault(path, error, language), language=language) from None
    _warn_of_encoding(path, guess, language)


def open_rules(name_or_file: str, language: str | None = None) -> Ruleset:
    """Load a shipped ruleset or a file. The name wins, so such a file needs `./standard`."""
    if plain_lower(name_or_file) in SHIPPED:
        return load_rules(name_or_file)
    path, language = Path(name_or_file), choose_language(language)
    try:
        text, guess = files.decode(files.read_bytes(path), "ruleset")
        rules = files.parse_rules(text)
    except BadRecord as error:
        line = file_fault(name_or_file, error, language)
        if name_or_file == path.stem and error.problems[0].code in ("no_such_file", "is_folder"):
            first, second = SHIPPED
            line = translate(language, "fault_part.shipped", text=line, first=first, second=second)
        raise Failure(line, language=language) from None
    _warn_of_encoding(path, guess, language)
    return rules


def file_fault(file: object, fault: BadRecord | IllegalMove, language: str) -> str:
    """One line with a file's name and what is wrong with it."""
    return located(language, file, fault.explain(language))


def _warn_of_encoding(path: Path, guess: str | None, language: str) -> None:
    if guess:
        note = translate(language, "fault_part.guess", file=path, guess=guess)
        print(printable(note), file=sys.stderr)
