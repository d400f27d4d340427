"""QR codes as rows of text, for links that must stay out of a picture's address."""

from typing import Annotated

import segno
from pydantic import Field
from typing_extensions import TypedDict

from ...table.commands import Strict


class LinkWanted(Strict):
    """`base` is the pages' address, as other devices reach it."""

    base: Annotated[str, Field(max_length=200, pattern=r"^https?://[!-~]+$")]


class Invitation(TypedDict):
    """`qr` has the rows of the link's QR code, with 1 for a dark module."""

    link: str
    qr: list[str]


def invitation(link: str) -> Invitation:
    return {"link": link, "qr": qr_rows(link)}


def qr_rows(link: str) -> list[str]:
    """The rows of a link's QR code, with 1 for a dark module."""
    # A fixed mask spares the slow search for the best one.
    return ["".join(map(str, row)) for row in segno.make_qr(link, mask=2).matrix]
