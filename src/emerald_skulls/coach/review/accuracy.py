"""One figure for how well a player chose, which the dice don't touch."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean

from ...evaluation.choices import Choice
from ..types import Decision

NO_STAKE = 1e-4
"""A stake too small to tell from the error in the figures."""


def at_stake(options: Sequence[Choice]) -> float:
    """What a random one of the options, which are best first, gives away on average."""
    return options[0].worth - fmean(option.worth for option in options)


def accuracy(decisions: Iterable[tuple[Decision, float]]) -> float | None:
    """The share of its stake that each decision kept, on average. Random play keeps none.

    The dice decide how much is at stake, so a decision weighs only by the square root of it: one
    dramatic finish can't outweigh a whole game, and a choice that changes nothing has no weight.
    """
    lost = weights = 0.0
    for decision, stake in decisions:
        if stake >= NO_STAKE:
            lost += sqrt(stake) * decision["cost"] / stake
            weights += sqrt(stake)
    return max(1 - lost / weights, 0) if weights else None
