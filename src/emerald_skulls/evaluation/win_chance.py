"""Estimates each seat's chance to win, between turns.

Far from the end only each seat's fortune counts: its gears, and what its cubes will add. Near the
end a small network takes over, whose weights `scripts/fit_win_chance.py` makes. Any earlier, its
noise would outweigh a cube or a few gears. Amounts are scaled by what a turn is worth under the
rules.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..solver.arrays import Floats, Ints
from .cube_values import RulesetValues

WEIGHTS_FILE = "win_chance.json"

ENDGAME = 0.7
"""The network's weight falls by a factor of e for every so many rounds that are left."""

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


class _Remaining(NamedTuple):
    """What is left of each game."""

    turns: Floats
    swing: Floats
    """About how far luck can still move a score."""
    cubes: Floats
    """By seat: the gears that its cubes will add."""


def win_chances(values: RulesetValues, scores: Scores) -> Floats:
    """The chances by seat and game. With an empty pot they are exact, and a tie is shared."""
    leaders = scores.gears == scores.gears.max(axis=0)
    rest = _remaining(values, scores)
    by_fortune = FORTUNE_WEIGHT * (scores.gears + rest.cubes) / rest.swing
    by_network = _fitted().strengths(_features(values, scores, rest))
    near = np.exp(-rest.turns / len(scores.gears) / ENDGAME)
    going_on = _as_chances(near * by_network + (1 - near) * by_fortune)
    return np.where(scores.pot > 0, going_on, leaders / leaders.sum(axis=0))


def leads(amounts: Ints | Floats) -> Floats:
    """How far each seat is ahead of the best of the others."""
    first, second = amounts[:2].max(axis=0), amounts[:2].min(axis=0)
    for seat in amounts[2:]:
        first, second = np.maximum(first, seat), np.maximum(second, np.minimum(first, seat))
    return np.asarray(amounts - np.where(amounts == first, second, first), float)


def features(values: RulesetValues, scores: Scores) -> Floats:
    """The network's inputs, by seat, feature and game."""
    return _features(values, scores, _remaining(values, scores))


def _features(values: RulesetValues, scores: Scores, rest: _Remaining) -> Floats:
    players, turn = len(scores.gears), values.turn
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


def _remaining(values: RulesetValues, scores: Scores) -> _Remaining:
    players, pot = len(scores.gears), np.maximum(scores.pot, 1)
    turns = pot / values.turn
    own_turns = np.maximum(turns - np.arange(players)[:, None] / 2, 0) / players
    cubes = pot * np.tanh(values.of_cubes(scores.cubes, own_turns) / pot)
    return _Remaining(turns, np.sqrt(values.turn * pot), cubes)


def _as_chances(strengths: Floats) -> Floats:
    odds = np.exp(strengths - strengths.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


@cache
def _fitted() -> Network:
    weights = json.loads((files(__package__) / WEIGHTS_FILE).read_text(encoding="utf-8"))
    return Network(*(np.array(weights[name]) for name in Network._fields))
