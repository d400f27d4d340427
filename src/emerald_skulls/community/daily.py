"""The daily game's calendar, streaks and places."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

ONE_DAY = timedelta(days=1)


def read_zone(name: str) -> ZoneInfo:
    """The time zone with a name such as Asia/Shanghai. Raises `ValueError`."""
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(
            f"there is no time zone {name!r}; give a name such as Asia/Shanghai or UTC"
        ) from None


def day_at(moment: float, zone: tzinfo | None) -> date:
    """The date at this many seconds since 1970. With no zone, in this computer's."""
    return datetime.fromtimestamp(moment, zone).date()


def end_of(day: date, zone: tzinfo | None) -> float:
    return datetime.combine(day + ONE_DAY, time(), zone).timestamp()


def streak(counted: Collection[str], day: str) -> int:
    """How many days in a row are `counted`, up to this one or, until it is played, the last."""
    played = set(map(date.fromisoformat, counted))
    last = date.fromisoformat(day)
    if last not in played:
        last -= ONE_DAY
    length = 0
    while last - length * ONE_DAY in played:
        length += 1
    return length


def place(gears: int, players_by_score: Mapping[int, int]) -> int:
    """Equal scores share a place."""
    return 1 + sum(players for score, players in players_by_score.items() if score > gears)
