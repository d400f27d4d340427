"""`emerald-skulls solve`."""

import json
import sys
from importlib.util import find_spec
from math import prod
from typing import TYPE_CHECKING, Annotated

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn
from typer import Exit, Option

from ..rules.ruleset.model import Ruleset
from ..workers import cores
from .failure import INTERRUPTED, Failure
from .input_files import RulesOption, open_rules
from .solver_progress import prepare_solver

if TYPE_CHECKING:
    from ..evaluation.two_player.table import SolvedGame

MOST_POSITIONS = 1_250_000
SECONDS_PER_POSITION = 0.015
"""Of one core, over all sweeps. It was measured under the standard rules."""


def solve(
    ruleset: RulesOption = "standard",
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Solve the two-player game, and keep it for bots and coach."""
    from ..evaluation.two_player.table import load_table

    rules = open_rules(ruleset)
    chances = (load_table(rules) or _compute(rules)).chances
    first, positions = float(chances[0, 0, 0, 0]), chances.size
    if as_json:
        figures = {"first_tumbler_wins": first, "pot": rules.starting_pot(2)}
        print(json.dumps(figures | {"positions": positions}))
    else:
        print(f"Solved: two players, a pot of {rules.starting_pot(2)}, {positions:,} positions.")
        print(f"With perfect play the first tumbler wins {first:.2%} of games.")


def _compute(rules: Ruleset) -> "SolvedGame":
    _check_can_solve(rules)
    prepare_solver(rules)
    from ..evaluation.two_player import value_iteration

    columns = "{task.description}", BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Compiling", total=1)

        def show(progress: value_iteration.Progress) -> None:
            bar.update(task, description=f"Sweep {progress.sweep}", completed=progress.done)
            if progress.done == 1:
                bar.print(f"Sweep {progress.sweep}: the largest change is {progress.change:.6f}.")
                bar.reset(task)

        try:
            return value_iteration.solve(rules, cores(), show)
        except KeyboardInterrupt:
            print("Stopped. The same command goes on from here.", file=sys.stderr)
            raise Exit(INTERRUPTED) from None
        except OSError as error:
            advice = "set EMERALD_SKULLS_CACHE to a folder that can be written"
            raise Failure(f"can't keep the result: {error}; {advice}") from None


def _check_can_solve(rules: Ruleset) -> None:
    from ..evaluation.two_player.table import table_shape

    positions = prod(table_shape(rules))
    if positions > MOST_POSITIONS:
        hours = positions * SECONDS_PER_POSITION / cores() / 3600
        raise Failure(
            f"this game has {positions:,} positions, and would take about {hours:,.0f} hours here; "
            f"the limit is {MOST_POSITIONS:,}, so choose a smaller pot or cube_supply"
        )
    if find_spec("numba") is None:
        raise Failure("solving needs Numba: in the game's folder, run pip install '.[solve]'")
