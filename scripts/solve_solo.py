"""Solves the solo game under the standard rules, and writes the table that `master` plays from.

Between turns a game is the opposition's gears, the player's gears and the player's cubes. The
opposition gains in every turn, so one sweep from its highest score down to 0 solves the game.
All turns at one score of the opposition have the same graph, and are solved side by side.
"""

import argparse
import json
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rich.progress import track

from emerald_skulls.evaluation.solo import par
from emerald_skulls.evaluation.solo.solved_table import STEPS_PER_GEAR
from emerald_skulls.evaluation.solo.turn_goal import opposition_due
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import FREE_DICE, Ruleset
from emerald_skulls.solver.arrays import Floats, Ints, rectangles
from emerald_skulls.solver.graph import CHICKEN, PLACED, REROLL, Tier
from emerald_skulls.solver.results import Results, results_of

# Small enough that what is being worked on stays in the processor's cache.
HOLDS_AT_ONCE = 48
TURNS_AT_ONCE = 64


class Block(NamedTuple):
    """Some holds of one layer. `chances` has a row for each, and a column for each roll."""

    holds: slice
    options: list[Ints]
    chances: Floats


def blocks_of(tier: Tier) -> list[Block]:
    owners = np.arange(tier.size).repeat(np.diff(tier.roll_starts))
    cuts = sorted({*tier.layer_starts.tolist(), *range(0, tier.size, HOLDS_AT_ONCE)})
    blocks = []
    for low, high in pairwise(cuts):
        rolls = np.arange(tier.roll_starts[low], tier.roll_starts[high])
        rolls, options = rectangles(tier.option_starts, tier.options, rolls)
        chances = np.zeros((high - low, len(rolls)), np.float32)
        chances[owners[rolls] - low, np.arange(len(rolls))] = tier.chances[rolls]
        blocks.append(Block(slice(low, high), options, chances))
    return blocks


class Turns:
    """The solver's backward pass for many goals at once, with a column for each."""

    def __init__(self, results: Results) -> None:
        self.results, self.graph = results, results.graph
        self.blocks = {dice: blocks_of(tier) for dice, tier in self.graph.tiers.items()}
        self.hands = sorted(self.graph.tiers)

    def first_holds(self, goals: Floats) -> Floats:
        """From values by (cubes left, result, goal) to values by (cubes, hand, goal)."""
        firsts = []
        with_a_cube_less: dict[int, Floats] = {}
        for values in goals:
            cashed = values[self.results.choices].max(axis=0)
            holds = {
                dice: self._solve(
                    dice, cashed, with_a_cube_less.get(self.graph.dice_after_cube(dice))
                )
                for dice in self.hands
            }
            firsts.append([holds[d][self.graph.tiers[d].find(Position(d))] for d in self.hands])
            with_a_cube_less = holds
        return np.array(firsts)

    def _solve(self, dice: int, cashed: Floats, after_cube: Floats | None) -> Floats:
        tier = self.graph.tiers[dice]
        nodes = np.empty((CHICKEN * tier.size + len(tier.outcomes) + 1, cashed.shape[1]), "f4")
        ends = nodes[CHICKEN * tier.size : -1]
        cashed.take(self.results.kinds[tier.outcomes], axis=0, out=ends, mode="clip")
        # Where an impossible pick, number -1, leads.
        nodes[-1] = -np.inf
        placed, reroll = nodes[PLACED * tier.size :], nodes[REROLL * tier.size :]
        for here, options, chances in self.blocks[dice]:
            reroll[here] = nodes[tier.after_pick[here]]
            if after_cube is not None:
                reroll[here] = np.maximum(reroll[here], after_cube[tier.after_cube[here]])
            best = np.concatenate([nodes.take(table, axis=0).max(axis=0) for table in options])
            nodes[here] = chances @ best
            placed[here] = np.maximum(nodes[here], ends[here])
        return nodes[: tier.size]


class Sweep:
    """`scores` and `dice` go by (opposition's gears, player's gears, cubes)."""

    def __init__(self, rules: Ruleset, most_cubes: int) -> None:
        self.rules, self.results = rules, results_of(rules)
        self.turns = Turns(self.results)
        self.pot, self.most_cubes = rules.starting_pot(1), most_cubes
        shape = (self.pot + 1, self.pot + 1, most_cubes + 1)
        # Where the pot is empty, the score is final.
        self.scores = np.indices(shape)[1].astype(np.float32)
        self.dice = np.zeros(shape, np.uint8)

    def solve(self, opposition: int) -> None:
        """Needs every higher score of the opposition to be solved."""
        purses = self.pot - opposition
        bought = self._after_the_buy(opposition, purses)
        choices = np.full_like(bought, -np.inf)
        for hand, price in enumerate(self.rules.prices):
            choices[hand, price:] = bought[hand, : max(purses - price, 0)]
        self.scores[opposition, :purses] = choices.max(axis=0)
        self.dice[opposition, :purses] = choices.argmax(axis=0) + FREE_DICE

    def _after_the_buy(self, opposition: int, purses: int) -> Floats:
        """By (hand, gears left, cubes), with every card equally likely."""
        cards = self.rules.opposition
        goals = np.concatenate([self._goals(opposition, purses, card) for card in cards], axis=2)
        parts = np.array_split(goals, -(-goals.shape[2] // TURNS_AT_ONCE), axis=2)
        firsts = np.concatenate([self.turns.first_holds(part) for part in parts], axis=2)
        by_card = firsts.reshape(*firsts.shape[:2], len(cards), purses)
        return by_card.mean(axis=2).transpose(1, 2, 0)

    def _goals(self, opposition: int, purses: int, card: int) -> Floats:
        """The final score to expect, by (cubes left, result, gears after the buy)."""
        gears = np.minimum(np.arange(purses) + self.results.gears[:, None], purses)
        taken = np.minimum(opposition_due(self.rules, card)[:, None], purses - gears)
        cubes = np.arange(self.most_cubes + 1)[:, None, None] + self.results.cubes[:, None]
        return self.scores[opposition + taken, gears, np.minimum(cubes, self.most_cubes)]

    def write(self, folder: Path) -> None:
        np.savez_compressed(
            folder / par.ARRAYS,
            scores=np.rint(self.scores * STEPS_PER_GEAR).astype(np.uint16),
            dice=self.dice,
        )
        start = round(float(self.scores[0, 0, 0]), 2)
        info = par.SolvedInfo(par.solo_fingerprint(self.rules), self.pot, start)
        (folder / par.INFO).write_text(json.dumps(info._asdict(), indent=2) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cubes", type=int, default=10, help="cubes beyond these count as none")
    parser.add_argument("--into", type=Path, default=Path(str(par.FOLDER)), help="a folder")
    arguments = parser.parse_args()
    sweep = Sweep(load_rules("standard"), arguments.cubes)
    for opposition in track(range(sweep.pot - 1, -1, -1), "Solving"):
        sweep.solve(opposition)
    sweep.write(arguments.into)
    print(f"Par is {sweep.scores[0, 0, 0]:.4f}, after {time.process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
