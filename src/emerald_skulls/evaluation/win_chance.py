"""Each seat's chance to win, judged between turns.

Far from the end only the fortunes count: gears, and what cubes will add. Near it a small network
takes over, whose weights `scripts/fit_win_chance.py` makes. Trusted earlier than that, its noise
would outweigh a cube or a few gears. All is measured against what a turn is worth under the rules.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..solver.arrays import Floats, Ints
from .cube_values import Worth

WEIGHTS_FILE = "win_chance.json"

ENDGAME = 0.7
"""In rounds: the network's say fades over so many."""

FORTUNE_WEIGHT = 2
"""The log-odds that a lead of one swing is worth."""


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

    def strengths(self, features: Floats) -> Floats:
        return np.asarray(self.direct @ features + self.outer @ np.tanh(self.inner @ features))

    def chances(self, features: Floats) -> Floats:
        return _as_chances(self.strengths(features))


class _Rest(NamedTuple):
    """What is left of each game."""

    turns: Floats
    swing: Floats
    """About how far luck can still move a score."""
    cubes: Floats
    """By seat: the gears that its cubes will add."""


def win_chances(worth: Worth, scores: Scores) -> Floats:
    """By seat and game. Once the pot is empty they are exact, except that ties are shared."""
    leaders = scores.gears == scores.gears.max(axis=0)
    rest = _rest_of(worth, scores)
    by_fortune = FORTUNE_WEIGHT * (scores.gears + rest.cubes) / rest.swing
    by_network = _fitted().strengths(_features(worth, scores, rest))
    near = np.exp(-rest.turns / len(scores.gears) / ENDGAME)
    going_on = _as_chances(near * by_network + (1 - near) * by_fortune)
    return np.where(scores.pot > 0, going_on, leaders / leaders.sum(axis=0))


def leads(amounts: Ints | Floats) -> Floats:
    """How far each seat is ahead of the best of the others."""
    first, second = amounts[:2].max(axis=0), amounts[:2].min(axis=0)
    for seat in amounts[2:]:
        first, second = np.maximum(first, seat), np.maximum(second, np.minimum(first, seat))
    return np.asarray(amounts - np.where(amounts == first, second, first), float)


def features(worth: Worth, scores: Scores) -> Floats:
    """By seat, feature and game."""
    return _features(worth, scores, _rest_of(worth, scores))


def _features(worth: Worth, scores: Scores, rest: _Rest) -> Floats:
    players, turn = len(scores.gears), worth.turn
    pot = np.maximum(scores.pot, 1)
    turns_left, swing, cubes = rest
    wait = np.arange(players)[:, None]
    turn_to_come = np.exp(-wait / turns_left)
    lead = leads(scores.gears)
    each = (
        np.ones(1),
        np.maximum(np.minimum(lead, 0) / swing, -8),
        np.tanh(lead / swing),
        np.tanh(lead / pot),
        np.tanh(leads(scores.gears + cubes) / swing),
        lead > pot,
        lead < -pot,
        np.tanh(cubes / swing),
        np.tanh(scores.cubes / 3) * turn_to_come,
        np.tanh(3 * scores.gears / turn),
        wait == 0,
        turn_to_come,
        np.exp(-turns_left),
        np.exp(-turns_left / players),
        np.full(1, 2 / players),
    )
    table = np.empty((players, len(each), len(pot)))
    for number, feature in enumerate(each):
        table[:, number] = feature
    return table


def _rest_of(worth: Worth, scores: Scores) -> _Rest:
    players, pot = len(scores.gears), np.maximum(scores.pot, 1)
    turns = pot / worth.turn
    own_turns = np.maximum(turns - np.arange(players)[:, None] / 2, 0) / players
    cubes = pot * np.tanh(worth.of_cubes(scores.cubes, own_turns) / pot)
    return _Rest(turns, np.sqrt(worth.turn * pot), cubes)


def _as_chances(strengths: Floats) -> Floats:
    odds = np.exp(strengths - strengths.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


@cache
def _fitted() -> Network:
    weights = json.loads((files(__package__) / WEIGHTS_FILE).read_text(encoding="utf-8"))
    return Network(*(np.array(weights[name]) for name in Network._fields))
