"""The command's options, progress bar and handling of Ctrl-C."""

import json
import tempfile
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from ...bots import LEVELS, QUICK_LEVELS
from ...bots.runner import MAX_TURNS
from ...rules.record import RecordDict
from ..failure import INTERRUPTED, Failure
from ..input_files import RulesOption, open_rules
from ..solver_progress import prepare_solver

if TYPE_CHECKING:
    from ...simulation.match import Match
    from ...simulation.tally import Tally


def simulate(
    bots: Annotated[
        str,
        Option(
            metavar="A,B,...",
            help=f"A bot for each seat: {', '.join(LEVELS)}, or your own as module:Class. "
            "One bot plays solo.",
        ),
    ],
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int, Option(help="The same seed gives the same figures.")] = 0,
    ruleset: RulesOption = "standard",
    cores: Annotated[
        int | None, Option(min=1, max=256, help="How many to use.", show_default="all")
    ] = None,
    max_turns: Annotated[int, Option(min=1, help="Cut a game off after so many.")] = MAX_TURNS,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play bots against each other, rotating who starts."""
    from ...simulation.figures import figures
    from ...simulation.match import Match
    from .entrants import read_entrants
    from .report import print_report

    match = Match(read_entrants(bots), open_rules(ruleset), seed, max_turns)
    if any(
        entrant.name in LEVELS and entrant.name not in QUICK_LEVELS for entrant in match.entrants
    ):
        # Build the graph once here, or else every worker would build it.
        prepare_solver(match.rules)
    tally = _play(match, games, cores)
    interrupted = tally.games < games
    found = figures(match, tally)
    if as_json:
        print(json.dumps({**found, "interrupted": interrupted}))
    else:
        if interrupted:
            print(f"Stopped early, after {tally.games:,} of {games:,} games.")
        print_report(found)
    if interrupted:
        raise Exit(INTERRUPTED)


def _play(match: "Match", games: int, cores: int | None) -> "Tally":
    """Play the games and return their tally. After Ctrl-C, return the tally so far."""
    from rich import progress
    from rich.console import Console

    from ... import workers
    from ...simulation import parallel
    from ...simulation.match import BotError
    from ...simulation.tally import Tally

    console = Console(stderr=True)
    bar = progress.Progress(
        "Playing",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    tally = Tally()
    tallies = parallel.simulate(match, games, cores or workers.cores())
    try:
        with suppress(KeyboardInterrupt), bar, closing(tallies):
            task = bar.add_task("", total=games)
            for tally in tallies:
                bar.update(task, completed=tally.games)
    except BotError as error:
        raise Failure(f"{error}. The record so far: {_keep(error.record)}") from None
    except workers.WorkerLost as error:
        names = ", ".join(entrant.name for entrant in match.entrants)
        raise Failure(f"a game of {names} was lost: {error}") from None
    return tally


def _keep(record: RecordDict) -> str:
    """Write the record to a temporary file and return its name, or on failure the JSON itself."""
    text = json.dumps(record)
    try:
        with tempfile.NamedTemporaryFile(
            "w", prefix="emerald-skulls-", suffix=".json", delete=False
        ) as file:
            file.write(text)
    except OSError:
        return text
    return file.name
