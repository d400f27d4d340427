"""`emerald-skulls rules show` and `rules check`."""

import sys
from typing import Annotated

import typer

from ..i18n import translate
from ..rules.errors import BadRuleset
from ..rules.ruleset.changes import changes
from ..rules.ruleset.fields import plain_lower
from ..rules.ruleset.loading import SHIPPED
from ..rules.ruleset.template import complete_file
from .failure import Failure
from .input_files import LanguageOption, open_rules
from .terminal import printable

rules = typer.Typer(no_args_is_help=True, help="Start a file of house rules, or check one.")


@rules.command()
def show(name: Annotated[str, typer.Argument(help=" or ".join(SHIPPED))] = "standard") -> None:
    """Print a complete, commented ruleset to start from."""
    if plain_lower(name) not in SHIPPED:
        raise Failure(f"there is no ruleset {name!r}; the shipped ones are {' and '.join(SHIPPED)}")
    text = complete_file(str(plain_lower(name)))
    # Escape all but ASCII unless the output is UTF-8, so that `> FILE` gives valid TOML.
    print(text if _writes_utf8() else _escaped(text), end="")


@rules.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A ruleset's TOML file.")],
    language: LanguageOption = None,
) -> None:
    """Explain every fault of a ruleset, or list what it changes."""
    try:
        house = open_rules(file, language)
    except Failure as failure:
        cause = failure.__context__
        if not isinstance(cause, BadRuleset) or len(cause.faults) == 1:
            raise
        lines = cause.lines(failure.language)
        heading = translate(failure.language, "fault_part.count", file=file, count=len(lines))
        raise Failure(heading, *lines, language=failure.language) from None
    changed = changes(house)
    verdict = "It changes" if changed else "It changes nothing in"
    print(printable(f"{file} is sound. {verdict} {house.extends}{':' if changed else '.'}"))
    for change in changed:
        print(f"  {printable(str(change))}")


def _writes_utf8() -> bool:
    return sys.stdout.encoding.lower().replace("-", "") == "utf8"


def _escaped(text: str) -> str:
    return "".join(letter if letter.isascii() else f"\\u{ord(letter):04x}" for letter in text)
