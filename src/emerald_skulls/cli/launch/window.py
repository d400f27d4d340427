"""The launcher's window: its questions, its messages and its QR code.

Everything is said in both languages, since nobody has chosen one yet.
"""

import io
import unicodedata
from enum import StrEnum

from ...i18n import LANGUAGES, translate
from ..terminal import can_print_chinese, printable

QUIET_ZONE = 2
"""The QR code's margin, in modules. With more, it would not fit in a small window."""


class Players(StrEnum):
    """Who may join. The value is what is typed to choose it."""

    here = "1"
    wifi = "2"
    far = "3"


def texts(key: str, **values: object) -> list[str]:
    languages = LANGUAGES if can_print_chinese() else ["en"]
    return [translate(language, f"launch.{key}", **values) for language in languages]


def say(key: str, **values: object) -> None:
    print("", *texts(key, **values), sep="\n", flush=True)


def ask_who_plays() -> Players:
    say("who")
    for choice in Players:
        print(f"  {choice}  " + "  /  ".join(texts(f"who.{choice.name}")))
    while True:
        say("who.ask")
        try:
            return Players(_answer() or Players.here)
        except ValueError:
            continue


def ask_for_tunnel(local_url: str) -> str | None:
    """Return the tunnel's public address, or None if nothing is typed."""
    from ...server.network import public_address

    say("tunnel", url=local_url)
    while typed := _answer():
        try:
            return public_address(typed if "://" in typed else f"https://{typed}")
        except ValueError:
            say("tunnel.bad")
    return None


def _answer() -> str:
    """Read a line, turning a Chinese keyboard's full-width characters into plain ones."""
    try:
        return unicodedata.normalize("NFKC", input("> ")).strip()
    except EOFError:
        return ""


def show_qr_code(url: str) -> None:
    """Draw it black on white, whatever the terminal's own colours, so that any phone reads it."""
    import segno
    from rich.console import Console

    console, code = Console(), segno.make_qr(url)
    if console.legacy_windows or printable("▀▄█") != "▀▄█":
        # An old console may lack half blocks, or draw them double width. Coloured spaces work.
        for row in code.matrix_iter(border=QUIET_ZONE):
            cells = (f"[on {'black' if dark else 'bright_white'}]  [/]" for dark in row)
            console.print("".join(cells), soft_wrap=True)
    else:
        drawing = io.StringIO()
        code.terminal(drawing, compact=True, border=QUIET_ZONE)
        console.print(drawing.getvalue(), style="bright_white on black", end="", soft_wrap=True)
