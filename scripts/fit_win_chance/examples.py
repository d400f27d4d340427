"""What the network is taught: positions between turns, each with the chances that it should get."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.two_player.table import load_table
from emerald_skulls.evaluation.win_estimate import Network, Scores, Singles, estimate, features
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.solver.arrays import Floats

from .self_play import Turns

THINNING = 8
"""An example uses one in so many of its turn's endings, and the next example uses others."""


class Examples(NamedTuple):
    """Positions with one number of players. Seats are counted from the next tumbler."""

    features: Singles
    chances: Floats


def from_solved_game(rules: Ruleset, positions: int, random: np.random.Generator) -> Examples:
    """Random positions that are still open. Few cubes are likelier than many, as in play."""
    table = load_table(rules)
    assert table
    all_gears = rules.starting_pot(2)
    gears = random.integers(all_gears // 2 + 1, size=(2, positions))
    gears = gears[:, gears.sum(axis=0) < all_gears]
    cubes = random.geometric(0.4, gears.shape) - 1
    scores = Scores(gears, cubes, all_gears - gears.sum(axis=0))
    chance = table.before_the_buy(*gears, *cubes)
    return Examples(features(ruleset_values(rules), scores), np.array([chance, 1 - chance]))


def from_turns(
    rules: Ruleset, turns: Turns, network: Network, random: np.random.Generator
) -> Examples:
    """Each position should get the mean of the estimates after its turn."""
    values, (before, after) = ruleset_values(rules), _varied(turns, random)
    players, count = before.gears.shape
    first = random.integers(THINNING)
    thinned = (part[..., first::THINNING] for part in after)
    flat = Scores(*(part.reshape(*part.shape[:-2], -1) for part in thinned))
    chances = estimate(values, flat, network).reshape(players, count, -1).mean(axis=2)
    # After the turn, seats are counted from one further on.
    return Examples(features(values, before), np.roll(chances, 1, axis=0))


def joined(many: Iterable[Examples]) -> list[Examples]:
    """One set of examples for each number of players."""

    def players(examples: Examples) -> int:
        return len(examples.chances)

    return [
        Examples(*(np.concatenate(part, axis=-1) for part in zip(*same, strict=True)))
        for _, same in groupby(sorted(many, key=players), players)
    ]


def _varied(turns: Turns, random: np.random.Generator) -> Turns:
    """Give the gamblers a few gears and cubes more or less, which hardly changes the turn's play.

    That shows the network what one gear and one cube are worth, which is what a choice turns on.
    """
    before, after = turns
    spread = 0.5 * np.sqrt(before.pot)
    gears = np.maximum(random.normal(0, spread, before.gears.shape).round(), -before.gears)
    cubes = np.maximum(random.choice([-1, 0, 0, 0, 1], before.cubes.shape), -before.cubes)
    more = np.array([gears, cubes], np.intp)
    more[:, 0] = 0
    more_after = np.roll(more, -1, axis=1)[..., None]
    return Turns(
        Scores(before.gears + more[0], before.cubes + more[1], before.pot),
        Scores(after.gears + more_after[0], after.cubes + more_after[1], after.pot),
    )
