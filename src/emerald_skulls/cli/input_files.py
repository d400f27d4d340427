"""Opening a ruleset that was named on the command line, and getting its turn solved."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from .. import files
from ..rules.errors import BadRecord
from ..rules.ruleset.fields import plain_lower
from ..rules.ruleset.loading import SHIPPED, load_rules
from ..rules.ruleset.model import Ruleset
from .failure import Failure
from .terminal import printable

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="NAME_OR_FILE", help=f"{', '.join(SHIPPED)}, or a ruleset's TOML file."
    ),
]


def open_rules(name_or_file: str) -> Ruleset:
    """A shipped name wins over a file of that name, which `./standard` still reaches."""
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
    if guess:
        note = f"note: {path} is not UTF-8, and was read as {guess}; check the names"
        print(printable(note), file=sys.stderr)
    return rules


def prepare_solver(rules: Ruleset) -> None:
    """Load the graph of a turn. If it must be built first, show that on standard error."""
    from ..solver.cache import load_graph

    with ExitStack() as stack:
        bar = None

        def show(done: float) -> None:
            nonlocal bar
            label = "Mapping a turn under these rules, once"
            bar = bar or stack.enter_context(
                typer.progressbar(length=100, label=label, file=sys.stderr, show_eta=False)
            )
            bar.update(round(100 * done) - bar.pos)

        load_graph(rules, show)
