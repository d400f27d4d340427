"""QR codes as rows of text, for links that must stay out of a picture's address."""

import segno


def qr_rows(link: str) -> list[str]:
    """The rows of a link's QR code, with 1 for a dark module."""
    # A fixed mask spares the slow search for the best one.
    return ["".join(map(str, row)) for row in segno.make_qr(link, mask=2).matrix]
