"""Each seat's place in a finished game, and how it counts if its player did not play it all."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..table.conduct import Conduct

Counted = Literal["played", "forfeited", "frozen", "void"]
"""By the final score, as last, as it stood when the host took the seat over, or not at all."""

STAND_IN_SHARE = 0.25
"""How many of a seat's moves a modest stand-in may make, since phones do lose their signal."""
TELLING_SHARE = 0.5
"""How much of the pot must be won before the scores say who is winning."""


class Counting(NamedTuple):
    """`place` is among the seats that count, and None for one that does not."""

    how: Counted
    place: int | None


def places(gears: Sequence[int], winners: Sequence[int], solo: bool) -> list[int]:
    """1 for the winners, then by gears. Equals share a place. A lost solo game is place 2."""
    if solo:
        return [1 if winners else 2]
    keys = [(seat not in winners, -own) for seat, own in enumerate(gears)]
    return [1 + sum(other < key for other in keys) for key in keys]


def countings(final: Sequence[int], conduct: Mapping[int, Conduct]) -> list[Counting]:
    """How each seat counts, given the `final` places and the conduct of the people's seats."""
    conducts = [conduct.get(seat, Conduct()) for seat in range(len(final))]
    hows = [_how(seat, own) for seat, own in enumerate(conducts)]
    if len(final) == 1:
        return [Counting(hows[0], final[0] if hows[0] == "played" else 2)]
    played = [seat for seat, how in enumerate(hows) if how == "played"]

    def rank(seat: int) -> tuple[float, ...]:
        """Sorts a frozen seat behind as many of the played seats as were ahead of it then."""
        if hows[seat] == "played":
            return (sum(final[other] < final[seat] for other in played), 1)
        if hows[seat] == "frozen" and (takeover := conducts[seat].takeover):
            own = takeover.gears[seat]
            ahead = sum(takeover.gears[other] > own for other in played)
            level = any(takeover.gears[other] == own for other in played)
            return (ahead, 1) if level else (ahead, 0, -own)
        return (math.inf,)

    ranks = {seat: rank(seat) for seat, how in enumerate(hows) if how != "void"}
    counted = {
        seat: 1 + sum(other < own for other in ranks.values()) for seat, own in ranks.items()
    }
    # Someone who gave up has not won, even if nobody else is left to count.
    counted |= {seat: max(counted[seat], 2) for seat in counted if hows[seat] == "forfeited"}
    return [Counting(how, counted.get(seat)) for seat, how in enumerate(hows)]


def win_shares(counted: Sequence[Counting]) -> list[float]:
    """The win, shared evenly between the seats that count as first."""
    firsts = sum(each.place == 1 for each in counted)
    return [1 / firsts if each.place == 1 else 0 for each in counted]


def _how(seat: int, conduct: Conduct) -> Counted:
    takeover = conduct.takeover
    if conduct.left or conduct.strong_stand_in:
        return "forfeited"
    if conduct.stand_in_moves > STAND_IN_SHARE * conduct.moves:
        return "forfeited"
    if takeover is None:
        return "played"
    led_the_host = takeover.gears[seat] > takeover.gears[takeover.host]
    return "frozen" if led_the_host or takeover.share_won >= TELLING_SHARE else "void"
