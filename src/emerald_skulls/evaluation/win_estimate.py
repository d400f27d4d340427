"""Estimates each seat's chance to win between turns, for any rules and number of players.

A small network gives each seat a strength, and the chances are in proportion to the strengths'
exponentials. `scripts/fit_win_chance` makes its weights. Amounts are counted in what a turn is
worth under the rules, so that one network serves house rules too.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..solver.arrays import Floats, Ints
from .cube_values import USEFUL_CUBES, RulesetValues

WEIGHTS_FILE = "win_estimate.json"
LONGEST_GAME = 64
"""In turns' worths of pot. The network has met no longer game, so one is shrunk to this length,
and its leads by the square root of that, as luck's reach does."""

Singles = NDArray[np.float32]
"""Single precision, which makes the network twice as fast."""


class Scores(NamedTuple):
    """Many games at once, a column each. The rows are the seats, from the next tumbler on."""

    gears: Ints
    cubes: Ints
    pot: Ints


class Network(NamedTuple):
    """Gives a seat a strength: straight from its features, and through one hidden layer."""

    direct: Singles
    inner: Singles
    outer: Singles

    def chances(self, features: Singles) -> Floats:
        strengths = self.direct @ features + self.outer @ np.tanh(self.inner @ features)
        odds = np.exp(strengths - strengths.max(axis=0), dtype=float)
        return np.asarray(odds / odds.sum(axis=0))


def estimate(values: RulesetValues, scores: Scores, network: Network | None = None) -> Floats:
    """The chances by seat and game, by the fitted network unless another is given.

    They are exact when the pot is empty, with a tie shared, and when a seat has more than half of
    all the gears.
    """
    gears, pot = scores.gears, scores.pot
    most = gears.max(axis=0)
    leaders, decided = gears == most, (pot == 0) | (2 * most > gears.sum(axis=0) + pot)
    going_on = (network or fitted_network()).chances(features(values, scores))
    return np.where(decided, leaders / leaders.sum(axis=0), going_on)


def leads(amounts: Ints | Singles) -> Singles:
    """How far each seat is ahead of the best of the others."""
    first, second = amounts[:2].max(axis=0), amounts[:2].min(axis=0)
    for seat in amounts[2:]:
        first, second = np.maximum(first, seat), np.maximum(second, np.minimum(first, seat))
    return np.asarray(amounts - np.where(amounts == first, second, first), np.float32)


def features(values: RulesetValues, scores: Scores) -> Singles:
    """The network's inputs, by seat, feature and game. Amounts are in turns' worths."""
    players = len(scores.gears)
    pot = np.maximum(scores.pot, 1).astype(np.float32) / values.turn
    shrunk = np.sqrt(np.minimum(LONGEST_GAME / pot, 1))
    pot = np.minimum(pot, LONGEST_GAME)
    gears = scores.gears.astype(np.float32) / values.turn * shrunk
    cubes = np.minimum(scores.cubes, USEFUL_CUBES).astype(np.float32) * shrunk
    wait = np.arange(players, dtype=np.float32)[:, None]
    # About how far luck can still move a score.
    swing = np.sqrt(pot * (2 / players))
    turn_to_come, a_turn = np.exp(-wait / pot), 1 / (1 + swing)
    cubes_add = values.cubes[-1].astype(np.float32).take(scores.cubes, mode="clip") / values.turn
    cubes_add = turn_to_come * pot * np.tanh(cubes_add * shrunk / pot)
    lead = leads(gears)
    each: tuple[ArrayLike, ...] = (
        1,
        # The scores
        np.maximum(np.minimum(lead, 0) / swing, -8),
        np.tanh(lead / swing),
        np.tanh(lead / pot),
        np.tanh(3 * lead),
        np.tanh(leads(gears + cubes_add) / swing),
        np.exp(np.minimum(lead - pot, 0) / 2),
        np.exp(np.minimum(-lead - pot, 0) / 2),
        lead > pot,
        lead < -pot,
        # Cubes, and gears to buy dice with
        cubes_add / swing,
        np.tanh(cubes) * turn_to_come * a_turn,
        cubes / 4 * turn_to_come * a_turn,
        np.tanh(cubes / 3),
        np.tanh(2 * gears) * a_turn,
        # The order of turns
        (wait == 0) * a_turn,
        (wait == 1) * a_turn,
        wait / players * a_turn,
        turn_to_come,
        # What is left of the game
        np.exp(-pot),
        np.exp(-pot / 4),
        a_turn,
        2 / players,
    )
    table = np.empty((players, len(each), len(pot)), np.float32)
    for number, feature in enumerate(each):
        table[:, number] = feature
    return table


@cache
def fitted_network() -> Network:
    weights = json.loads((files(__package__) / WEIGHTS_FILE).read_text(encoding="utf-8"))
    return Network(*(np.array(weights[name], np.float32) for name in Network._fields))
