"""What a finished turn is worth: to the tumbler, and to each bet."""

from typing import NamedTuple

from .board import Ending, Outcome, count
from .ruleset.caching import cached_by
from .ruleset.model import STANDARD_PAYOUT, Ruleset


class Payout(NamedTuple):
    """What the tumbler may cash, before it is cut to what the pot and the supply hold."""

    name: str
    gears: int
    cubes: int = 0


def skulls_score(ending: Ending) -> bool:
    return ending in ("gem", "double")


def standard_payout(rules: Ruleset, outcome: Outcome) -> Payout:
    rate = rules.pay.high if outcome.ending in ("run", "double") else rules.pay.low
    scoring = outcome.board.numbered
    if skulls_score(outcome.ending):
        scoring = tuple(map(sum, zip(scoring, outcome.board.skulls, strict=True)))
    return Payout(
        STANDARD_PAYOUT,
        gears=sum(dice * gears for dice, gears in zip(scoring, rate, strict=True)),
        cubes=sum(dice * cubes for dice, cubes in zip(scoring, rules.pay.cubes, strict=True)),
    )


@cached_by("pay_key", entries=1 << 11)
def payouts(rules: Ruleset, outcome: Outcome) -> tuple[Payout, ...]:
    """The tumbler's options, the standard one first. A bust has none."""
    if outcome.ending == "bust":
        return ()
    options = [standard_payout(rules, outcome)]
    for name, jackpot in rules.jackpots.items():
        if jackpot.when.holds(outcome):
            counts = count(outcome.board, outcome.picks)
            times = 1 if jackpot.per == "board" else getattr(counts, jackpot.per)
            options.append(Payout(name, jackpot.gears * times))
    return tuple(options)


@cached_by("play_key", entries=1 << 10)
def winning_sides(rules: Ruleset, outcome: Outcome) -> tuple[str, ...]:
    """The bets on the table that this outcome wins, in the order in which they are paid."""
    return tuple(side for side in rules.sides if rules.condition(side).holds(outcome))
