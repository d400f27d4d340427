"""`emerald-skulls backup`."""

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
    from ..store.backup import CannotBackUp, back_up
    from ..store.log import CannotOpen
    from ..store.opening import is_postgres, sqlite_path

    if db and is_postgres(db):
        raise Failure(
            "PostgreSQL has its own tool for this, which is safe while the servers run: "
            "pg_dump --schema=emerald_skulls --format=custom --file=FILE URL"
        )
    try:
        tables = back_up(sqlite_path(db), file.expanduser())
    except (CannotBackUp, CannotOpen) as fault:
        raise Failure(str(fault)) from None
    print(printable(f"Copied {tables} {'table' if tables == 1 else 'tables'} to {file}."))
