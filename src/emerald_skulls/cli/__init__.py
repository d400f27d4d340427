"""The `emerald-skulls` command. Each subcommand has a module or a folder.

A subcommand imports heavy libraries only when it runs, so that the others start quickly.
"""

import os
import sys

import typer

from ..i18n import translate
from ..rules.errors import BadRecord, IllegalMove
from ..workers import ONE_THREAD
from .backup import backup
from .failure import Failure
from .launch.command import launch
from .odds import odds
from .play.command import play
from .replay import replay
from .review.command import review
from .rules import rules
from .serve import serve
from .simulate.command import simulate
from .solve import solve
from .terminal import printable, tolerate_any_encoding
from .verify import verify

# The help is plain, since Typer's boxed help shows a flag as if it took a value: `--lan <bool>`.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(context_settings={"auto_envvar_prefix": "EMERALD_SKULLS"})(serve)
app.command(context_settings={"auto_envvar_prefix": "EMERALD_SKULLS"}, hidden=True)(launch)
app.command()(backup)
app.command()(play)
app.command()(replay)
app.command()(verify)
app.command()(review)
app.command()(odds)
app.command()(simulate)
app.command()(solve)
app.add_typer(rules, name="rules")


@app.callback()
def _about() -> None:
    """Emerald Skulls, the dice-and-betting game: an unofficial fan version."""


def main() -> None:
    tolerate_any_encoding()
    os.environ.update(ONE_THREAD | dict(os.environ))
    try:
        app(prog_name="emerald-skulls")
    except (Failure, BadRecord, IllegalMove) as error:
        lines = error.args if isinstance(error, Failure) else [str(error)]
        language = error.language if isinstance(error, Failure) else "en"
        heading = translate(language, "fault_part.error")
        print(heading + "\n  ".join(map(printable, lines)), file=sys.stderr)
        sys.exit(1)
