"""A season's table: its rows, and those as a CSV file."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from ..i18n import season, translate
from .clubs import Member
from .member_names import distinct_names
from .ratings import Standing

_READ_AS_A_VALUE = re.compile(
    r"""
    [\W\d_]                                                        # a formula, number or error
    | (true|false)$
    | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d # a date
    | .*[\d〇一二三四五六七八九十][年月日时]
    """,
    re.IGNORECASE | re.VERBOSE,
)


class SeasonRow(TypedDict):
    """Equal ratings share a `rank`. `wins` counts first places among members, a tie as a share."""

    rank: int
    member: int
    name: str
    goblin: int
    rating: int
    games: int
    wins: float


def season_rows(members: Sequence[Member], standings: Mapping[int, Standing]) -> list[SeasonRow]:
    """A row for each of these members who has played, the best first."""
    names = distinct_names(members)
    played = [
        (member, standings[member.number]) for member in members if member.number in standings
    ]
    played.sort(key=lambda pair: (-pair[1].rating, pair[0].number))
    ratings = [standing.rating for _, standing in played]
    return [
        {
            "rank": ratings.index(standing.rating) + 1,
            "member": member.number,
            "name": names[member.number],
            "goblin": member.goblin,
            "rating": standing.rating,
            "games": standing.games,
            "wins": round(standing.wins, 2),
        }
        for member, standing in played
    ]


def as_csv(rows: Sequence[SeasonRow], language: str) -> bytes:
    """The table in UTF-8 with a byte-order mark, without which Excel garbles Chinese.

    The name comes first, where its quotes hold even if a spreadsheet splits at semicolons.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(translate(language, f"season.{heading}") for heading in season.TEXTS)
    for row in rows:
        name = as_text(row["name"])
        writer.writerow([name, row["rank"], row["rating"], row["games"], row["wins"]])
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """The name, after an apostrophe if a spreadsheet could take it for anything but text."""
    return f"'{name}" if _READ_AS_A_VALUE.match(name) else name
