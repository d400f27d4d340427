"""Who has won a finished game."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .state import State

TieBreak = Literal["token", "cubes", "recent", "shared"]


class Result(NamedTuple):
    """The winning seats. `tie_break` is what decided a tie, or `shared` if nothing did."""

    winners: tuple[int, ...]
    tie_break: TieBreak | None = None


def result(game: State) -> Result:
    if game.solo:
        return Result((0,) if game.gears(0) > game.opposition_gears else ())

    def recency(seat: int) -> int:
        turns_ago = (game.tumbler - seat) % len(game.players)
        return -min(turns_ago, game.turn)

    measures: dict[TieBreak | None, Callable[[int], int]] = {None: game.gears}
    if game.rules.tie_break == "token":
        measures["token"] = lambda seat: max(game.purses[seat], default=0)
    else:
        measures["cubes"] = game.cubes.__getitem__
        measures["recent"] = recency

    leaders = tuple(game.seats)
    for name, measure in measures.items():
        best = max(map(measure, leaders))
        leaders = tuple(seat for seat in leaders if measure(seat) == best)
        if len(leaders) == 1:
            return Result(leaders, name)
    return Result(leaders, "shared")
