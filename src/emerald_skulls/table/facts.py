"""The facts that a table's log is made of."""

from typing_extensions import TypedDict

from .commands import Length, Pace


class CountdownSettings(TypedDict):
    """The seconds for betting in a turn's first hold, and in its later ones."""

    first: float
    later: float


class Settings(TypedDict):
    """What the host has chosen. `first` is the first tumbler's id, or null to draw lots."""

    pace: Pace
    length: Length
    first: str | None
    countdowns: CountdownSettings
    hints: bool
