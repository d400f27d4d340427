"""Colours, dice, markers and text cells. The pieces are ASCII, so their width never varies."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from ...rules.board import SKULL, Face
from ...rules.settlement import OPPOSITION
from ..terminal import printable

WIDTH, HEIGHT = 80, 24

BONE, BRASS, EMERALD, FAINT, ALARM = "white", "bold yellow", "bold green", "dim", "bold red"
_SEAT_COLOURS = ("yellow", "cyan", "red", "magenta", "green", "blue", "white", "bright_red")


def plain(text: str, style: str = "") -> Text:
    """Style any text, without reading it as markup or as codes for the terminal."""
    return Text.assemble((printable(text), style))


def cell(text: Text, width: int) -> Text:
    """Crop or pad a text to exactly this many columns."""
    fitted = text.copy()
    fitted.truncate(width, overflow="crop", pad=True)
    return fitted


def die(face: Face, scores: bool = True) -> Text:
    if face == SKULL:
        return Text("[*]", "bold white on magenta" if scores else "magenta")
    return Text(f"[{face}]", "black on green")


def dice(faces: Iterable[Face], gap: str = "") -> Text:
    return Text(gap).join(map(die, faces))


def marker(seat: int) -> Text:
    """Draw a seat's marker. It has a letter too, for players who can't see colours."""
    if seat == OPPOSITION:
        return Text("X", "black on red")
    return Text("ABCDEFGH"[seat], f"black on {_SEAT_COLOURS[seat]}")


def wrapped(text: Text) -> list[Text]:
    return list(text.wrap(Console(), WIDTH))
