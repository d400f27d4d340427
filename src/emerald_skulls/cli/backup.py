"""`emerald-skulls backup`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .failure import Failure
from .terminal import printable


def backup(
    file: Annotated[Path, Argument(help="The copy to make. It must not exist yet.")],
    db: Annotated[
        str | None,
        Option(
            help="The server's SQLite file.",
            show_default="in your data folder",
            envvar="EMERALD_SKULLS_DB",
        ),
    ] = None,
) -> None:
    """Copy the server's SQLite database, also while it runs."""
    from ..store.backup import CannotBackUp, SourceDamaged, back_up
    from ..store.log import CannotOpen
    from ..store.opening import is_postgres, sqlite_path
    from ..table.journal import Journal

    if db and is_postgres(db):
        raise Failure(
            "PostgreSQL has its own tool for this, which is safe while the servers run: "
            "pg_dump --schema=emerald_skulls --format=custom --file=FILE URL"
        )
    try:
        tables = back_up(sqlite_path(db), file.expanduser(), Journal)
    except SourceDamaged as damage:
        for finding in damage.findings:
            print(printable(f"damaged: {finding}"), file=sys.stderr)
        raise Failure(
            f"the database is damaged, so its copy is named {damage.copy}: "
            "keep your earlier backups"
        ) from None
    except (CannotBackUp, CannotOpen) as fault:
        raise Failure(str(fault)) from None
    print(printable(f"Copied {tables} {'table' if tables == 1 else 'tables'} to {file}."))
