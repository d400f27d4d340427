"""Turns a tally into means and rates with 95% confidence intervals, or None for too few games."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

from typing_extensions import TypedDict

from ..rules.board import ENDINGS, Ending
from ..rules.ruleset.loading import dump_rules
from ..rules.ruleset.merging import Document
from ..rules.ruleset.model import STANDARD_PAYOUT
from ..rules.settlement import OPPOSITION
from .match import Match
from .tally import WHOLE_WIN, Tally

Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


class Wins(TypedDict):
    """By seat, or by place in the order of play. A shared win is split."""

    wins: list[float]
    win_rate: list[float | None]
    win_rate_interval: list[Interval | None]


class Length(TypedDict):
    """The length of the finished games, in turns."""

    mean: float | None
    mean_interval: Interval | None
    shortest: int | None
    longest: int | None


class BetFigures(TypedDict):
    """The turns in which a side came true, its markers placed and won, and the gears paid."""

    came_true: int
    taken: int
    won: int
    paid: int


class Figures(Wins):
    """What `simulate --json` prints."""

    bots: list[str]
    rules: Document
    seed: int
    games: int
    cut_off: int
    max_turns: int
    mean_gears: list[float | None]
    mean_gears_interval: list[Interval | None]
    opposition_mean_gears: float | None
    by_place: Wins
    length: Length
    turns: int
    endings: dict[Ending, int]
    payouts: dict[str, int]
    bets: dict[str, BetFigures]


def figures(match: Match, tally: Tally) -> Figures:
    seats, rules = range(len(match.entrants)), match.rules
    scores = [tally.scores_of(seat) for seat in seats]
    return {
        "bots": [entrant.name for entrant in match.entrants],
        "rules": dump_rules(rules),
        "seed": match.seed,
        "games": tally.games,
        "cut_off": tally.cut_off,
        "max_turns": match.max_turns,
        **_wins(tally.wins_by_seat, seats, tally.games),
        "mean_gears": [mean(each) for each in scores],
        "mean_gears_interval": [mean_interval(each) for each in scores],
        "opposition_mean_gears": mean(tally.scores_of(OPPOSITION)),
        "by_place": _wins(tally.wins_by_place, seats, tally.games),
        "length": {
            "mean": mean(tally.lengths),
            "mean_interval": mean_interval(tally.lengths),
            "shortest": min(tally.lengths, default=None),
            "longest": max(tally.lengths, default=None),
        },
        "turns": tally.endings.total(),
        "endings": {ending: tally.endings[ending] for ending in ENDINGS},
        "payouts": {name: tally.payouts[name] for name in (STANDARD_PAYOUT, *rules.jackpots)},
        "bets": {
            side: {
                "came_true": tally.came_true[side],
                "taken": tally.markers[side],
                "won": tally.markers_won[side],
                "paid": tally.markers_paid[side],
            }
            for side in rules.sides
        },
    }


def mean(counted: Counter[int]) -> float | None:
    return sum(value * n for value, n in counted.items()) / counted.total() if counted else None


def mean_interval(counted: Counter[int]) -> Interval | None:
    games = counted.total()
    if games < 2:
        return None
    # In whole numbers, so that the order of the games can't reach the last digit.
    total = sum(value * n for value, n in counted.items())
    squares = sum(value**2 * n for value, n in counted.items())
    variance = (games * squares - total**2) / (games * (games - 1))
    margin = Z * sqrt(variance / games)
    return total / games - margin, total / games + margin


def rate_interval(wins: float, games: int) -> Interval | None:
    """Wilson's interval, which stays sound for rates near 0 and 1."""
    if not games:
        return None
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _wins(parts: Counter[int], seats: range, games: int) -> Wins:
    wins = [parts[seat] / WHOLE_WIN for seat in seats]
    return {
        "wins": wins,
        "win_rate": [each / games if games else None for each in wins],
        "win_rate_interval": [rate_interval(each, games) for each in wins],
    }
