"""`emerald-skulls verify`."""

import re
import unicodedata
from typing import Annotated

from typer import Option

from ..table.dice import audit
from .failure import Failure
from .input_files import RecordFile, opened_record
from .terminal import print_columns


def verify(
    file: RecordFile,
    commitment: Annotated[
        str | None, Option(metavar="HASH", help="The commitment that you saw before the game.")
    ] = None,
) -> None:
    """Check a finished game's dice against the server's commitment."""
    seen = None if commitment is None else _read_hash(commitment)
    with opened_record(file) as record:
        found = audit.verify(record, seen)
    cards = f" Opposition cards: {found.draws}." if found.draws else ""
    print(f"Rolls: {found.rolls}.{cards} All follow from the seed.")
    print(f"Commitment: {found.commitment}")
    if found.day:
        print(f"The daily game of {found.day}: everyone had these dice.")
    else:
        print(f"Players' randomness: {', '.join(found.entropy) or 'none'}")
    _print_faces(found)
    if seen:
        print("The seed matches the commitment that you gave.")
    else:
        print("Not checked: that the server fixed this seed before the game.")
        print("To check that, give the commitment that you saw at the start, with --commitment.")


def _read_hash(typed: str) -> str:
    digits = "".join(unicodedata.normalize("NFKC", typed).split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise Failure("--commitment must be 64 hex digits, as the page or the server showed it")
    return digits


def _print_faces(found: audit.Audit) -> None:
    sides, dice = found.game.rules.faces, found.faces.total()
    rows = [("Face", "Came", "Expected")]
    for face in dict.fromkeys(sides):
        expected = dice * sides.count(face) / len(sides)
        rows.append((str(face), str(found.faces[face]), f"{expected:.1f}"))
    print_columns(rows, align="<>>")
