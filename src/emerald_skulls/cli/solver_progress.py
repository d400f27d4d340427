"""Gets the solver ready before a command needs it, with a progress bar if that takes long."""

import sys
from contextlib import ExitStack

import typer

from ..rules.ruleset.model import Ruleset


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
