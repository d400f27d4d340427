"""Par, the mean score of best solo play, and the rules that it is known for. Needs no NumPy."""

import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...rules.ruleset.caching import cached_by
from ...rules.ruleset.model import Ruleset

FOLDER = files(__package__) / "solved"
INFO, ARRAYS = "standard.json", "standard.npz"


class SolvedInfo(NamedTuple):
    """What the solved table was made for, and its par. `rules` is a `solo_fingerprint`."""

    rules: str
    pot: int
    par: float


def par(rules: Ruleset) -> float | None:
    """The mean final score of best solo play, where that is known."""
    return (
        solved_info().par
        if is_solved(rules) and rules.starting_pot(1) == solved_info().pot
        else None
    )


def is_solved(rules: Ruleset) -> bool:
    """Whether the solved table fits these rules.

    It fits a smaller pot too, which is like the solved game after the opposition took the rest.
    """
    return (
        solo_fingerprint(rules) == solved_info().rules
        and rules.starting_pot(1) <= solved_info().pot
    )


@cache
def solved_info() -> SolvedInfo:
    return SolvedInfo(**json.loads((FOLDER / INFO).read_text("utf-8")))


@cached_by("play_key", entries=1024)
def solo_fingerprint(rules: Ruleset) -> str:
    """A hash of every rule that a solo score depends on, except for the pot."""
    numbers = {"skip_levels", "prices", "room", "markers", "cube_supply", "pay", "opposition"}
    jackpots = rules.jackpots.values()
    conditions = [*map(rules.condition, rules.sides), *(jackpot.when for jackpot in jackpots)]
    essentials = [
        rules.model_dump(include=numbers),
        sorted(map(str, rules.faces)),
        [(condition.endings, condition.spans) for condition in conditions],
        [(jackpot.gears, jackpot.per) for jackpot in jackpots],
        [rules.bets[side].pays for side in rules.sides],
    ]
    return hashlib.sha256(json.dumps(essentials, sort_keys=True).encode()).hexdigest()
