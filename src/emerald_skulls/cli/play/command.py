"""The command's options. It resumes or sets up a game, and says on exit where it is saved."""

from pathlib import Path
from random import Random
from typing import Annotated

from typer import Option

from ...i18n import translate
from ...rules.errors import BadRecord, IllegalMove
from ..failure import Failure
from ..input_files import LanguageOption, file_fault, open_rules
from ..terminal import choose_language, printable


def play(
    language: LanguageOption = None,
    rules: Annotated[
        str | None, Option(metavar="NAME_OR_FILE", help="A shipped ruleset, or house rules.")
    ] = None,
    save: Annotated[
        Path | None,
        Option(metavar="FILE", readable=False, help="Resume the game in this file, or start one."),
    ] = None,
    seed: Annotated[int | None, Option(help="Makes the dice and the bots repeatable.")] = None,
    quick: Annotated[bool, Option("--quick", help="Don't pause for the bots' moves.")] = False,
) -> None:
    """Play in the terminal: solo, against bots, or with friends."""
    from . import saves
    from .menu import Menu
    from .screen import Quit, Screen
    from .session import Session
    from .translator import Translator

    language = choose_language(language)
    chosen = open_rules(rules, language) if rules else None
    try:
        saved = saves.load(save) if save and save.exists() else None
    except (BadRecord, IllegalMove) as error:
        raise Failure(file_fault(save, error, language), language=language) from None
    if saved and chosen not in (None, saved.game.rules):
        raise Failure(translate(language, "fault_part.other_rules", file=save), language=language)

    screen, chance = Screen(Translator(language), pauses=not quick), Random(seed)
    session = None
    try:
        session = Session(screen, saved or Menu(screen, chosen, save, chance).run(), chance)
        session.run()
    except (Quit, KeyboardInterrupt):
        print()
    for line in session.exit_message() if session else []:
        print(printable(line))
