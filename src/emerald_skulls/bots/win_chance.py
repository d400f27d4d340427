"""Each seat's chance to win, judged between turns by a small network fitted on self-play.

`scripts/fit_win_chance.py` makes the weights. Gears are measured against what a turn is worth
under the ruleset, and the features are bounded, so that it stays sensible under house rules.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..solver.arrays import Floats, Ints
from .worth import Worth

WEIGHTS_FILE = "win_chance.json"

NEAR_THE_END = 2
"""In rounds. The features that tell of the endgame fade over so many."""


class Scores(NamedTuple):
    """Many games at once, a column each. The rows are the seats, from the next tumbler on."""

    gears: Ints
    cubes: Ints
    pot: Ints


class Network(NamedTuple):
    """Gives a seat a strength: straight from its features, and through one hidden layer."""

    direct: Floats
    inner: Floats
    outer: Floats

    def chances(self, features: Floats) -> Floats:
        strength = self.direct @ features + self.outer @ np.tanh(self.inner @ features)
        odds = np.exp(strength - strength.max(axis=0))
        return np.asarray(odds / odds.sum(axis=0))


def win_chances(worth: Worth, scores: Scores) -> Floats:
    """By seat and game. Once the pot is empty they are exact, except that ties are shared."""
    leaders = scores.gears == scores.gears.max(axis=0)
    going_on = _fitted().chances(features(worth, scores))
    return np.where(scores.pot > 0, going_on, leaders / leaders.sum(axis=0))


def leads(amounts: Ints | Floats) -> Floats:
    """How far each seat is ahead of the best of the others."""
    first, second = amounts[:2].max(axis=0), amounts[:2].min(axis=0)
    for seat in amounts[2:]:
        first, second = np.maximum(first, seat), np.maximum(second, np.minimum(first, seat))
    return np.asarray(amounts - np.where(amounts == first, second, first), float)


def features(worth: Worth, scores: Scores) -> Floats:
    """By seat, feature and game."""
    players, turn = len(scores.gears), worth.turn
    pot = np.maximum(scores.pot, 1)
    turns_left = pot / turn
    swing = np.sqrt(turn * pot)  # About how far luck can still move a score.
    wait = np.arange(players)[:, None]
    turn_to_come = np.exp(-wait / turns_left)
    own_turns = np.maximum(turns_left - wait / 2, 0) / players
    cubes = pot * np.tanh(worth.of_cubes(scores.cubes, own_turns) / pot)
    lead, fortune_lead = leads(scores.gears), leads(scores.gears + cubes)
    # Far from the end only the fortunes may count, or the fit's noise would swamp a cube's worth.
    near = np.exp(-turns_left / players / NEAR_THE_END)
    tempo = np.minimum(turn / swing, 1)
    each = (
        np.ones(1),
        np.maximum(np.minimum(fortune_lead, 0) / swing, -8),
        np.tanh(fortune_lead / swing),
        near * np.tanh(lead / swing),
        near * np.tanh(lead / pot),
        lead > pot,
        lead < -pot,
        near * np.tanh(cubes / swing),
        near * np.tanh(scores.cubes / 3) * turn_to_come,
        tempo * np.tanh(2 * scores.gears / turn),
        tempo * (wait == 0),
        tempo * turn_to_come,
        np.exp(-turns_left),
        np.exp(-turns_left / players),
        np.full(1, 2 / players),
    )
    table = np.empty((players, len(each), len(pot)))
    for number, feature in enumerate(each):
        table[:, number] = feature
    return table


@cache
def _fitted() -> Network:
    weights = json.loads((files(__package__) / WEIGHTS_FILE).read_text(encoding="utf-8"))
    return Network(*(np.array(weights[name]) for name in Network._fields))
