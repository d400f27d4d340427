"""`emerald-skulls rules show` and `rules check`."""

import codecs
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
from .terminal import choose_language, printable

_READ_AGAIN = ("utf-8", "gbk", "gb18030")

rules = typer.Typer(no_args_is_help=True, help="Start a file of house rules, or check one.")


@rules.command()
def show(
    name: Annotated[str, typer.Argument(help=" or ".join(SHIPPED))] = "standard",
    language: LanguageOption = None,
) -> None:
    """Print a complete, commented ruleset to start from."""
    if plain_lower(name) not in SHIPPED:
        raise Failure(f"there is no ruleset {name!r}; the shipped ones are {' and '.join(SHIPPED)}")
    # `> FILE` must give a file that can be read again: UTF-8, GBK, or else ASCII with escapes.
    encoding = codecs.lookup(sys.stdout.encoding).name
    in_chinese = choose_language(language) == "zh" and encoding in _READ_AGAIN
    text = complete_file(str(plain_lower(name)), "zh" if in_chinese else "en")
    print(text if in_chinese or encoding == "utf-8" else _escaped(text), end="")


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
    verdict = "fault_part.sound_with_changes" if changed else "fault_part.sound"
    print(printable(translate(choose_language(language), verdict, file=file, base=house.extends)))
    for change in changed:
        print(f"  {printable(str(change))}")


def _escaped(text: str) -> str:
    return "".join(letter if letter.isascii() else f"\\u{ord(letter):04x}" for letter in text)
