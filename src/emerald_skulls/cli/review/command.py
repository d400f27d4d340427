"""The command's options and progress bar."""

import json
import sys
from typing import Annotated

import typer

from ...coach.types import AskedMeasure
from ...i18n import translate
from ..input_files import LanguageOption, RecordFile, open_game
from ..solver_progress import prepare_solver
from ..terminal import choose_language
from .report import Report
from .win_report import WinReport


def review(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    every_decision: Annotated[
        bool, typer.Option("--all", help="List every decision, turn by turn.")
    ] = False,
    measure: Annotated[
        AskedMeasure | None,
        typer.Option(help="What to grade by. By default win_chance, and with --json gears."),
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Grade each decision of a game, and tell luck from skill."""
    from ...coach import review as coach

    game, chosen = open_game(file, language), choose_language(language)
    prepare_solver(game.rules)
    measure = measure or ("gears" if as_json else "win_chance")
    label, hidden = translate(chosen, "review.reviewing"), not sys.stderr.isatty()
    with typer.progressbar(
        length=100, label=label, file=sys.stderr, show_eta=False, hidden=hidden
    ) as bar:
        reviewed = coach.review(game, lambda done: bar.update(round(100 * done) - bar.pos), measure)
    if as_json:
        print(json.dumps(reviewed))
    else:
        report = WinReport if reviewed["measure"] == "win_chance" else Report
        report(reviewed, chosen).show(every_decision)
