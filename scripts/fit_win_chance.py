"""Fits the network with which `master` judges each seat's chance to win, and writes its weights.

Run `python scripts/fit_win_chance.py`. It takes about ten minutes on one core. Experts play the
games, since they are quick.
"""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation import win_chance
from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.win_chance import Network, Scores, features
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.rules.standings import result
from emerald_skulls.solver.arrays import Floats


class Table(NamedTuple):
    players: int
    games: int
    rules: Ruleset = load_rules()


TABLES = (
    Table(2, 16_000),
    Table(3, 1500),
    Table(4, 3000),
    Table(6, 500),
    Table(8, 300),
    Table(2, 2000, load_rules({"pot": 240})),
    Table(2, 2000, load_rules("literal")),
    Table(4, 500, load_rules("literal")),
)
FIRST_SEED = 10_000_000
"""Far from the seeds of the benchmarks."""
HIDDEN = 12
ROUNDS, STEPS, BATCH = 10, 1000, 1024
TRUST = 0.6
"""A turn is taught this much of the next turn's estimate, which is far less noisy than who won."""
DECAY = 2e-5


class Turns(NamedTuple):
    """The turns of many games with the same number of players, in order, as each began."""

    features: Floats
    last: np.ndarray
    """Whether the turn ended its game."""
    won: Floats
    """Each seat's share of the win, by seat from the turn's tumbler on."""


def play(table: Table) -> list[list[list[float]]]:
    """For each turn: gears, cubes and wins from its tumbler on, and the pot, and if it is last."""
    turns, expert = [], make_bot("expert")
    for number in range(table.games):
        game = Game(["expert"] * table.players, table.rules, number % table.players)
        runner, starts = Runner(game, FIRST_SEED + number), []
        while (seat := runner.seat) is not None:
            if game.phase == "buy":
                starts.append((seat, game.summary()))
            runner.answer(expert.choose(game, seat))
        winners = result(game).winners
        won = [(seat in winners) / len(winners) for seat in game.seats]
        for turn, (tumbler, start) in enumerate(starts, 1):
            rows = (start["gears"], start["cubes"], won)
            constants = ([each] * table.players for each in (start["pot"], turn == len(starts)))
            turns.append([*(row[tumbler:] + row[:tumbler] for row in rows), *constants])
    return turns


def as_turns(rules: Ruleset, played: list[list[list[float]]]) -> Turns:
    gears, cubes, won, pot, last = np.array(played).transpose(1, 2, 0)
    scores = Scores(gears.astype(int), cubes.astype(int), pot[0].astype(int))
    return Turns(features(ruleset_values(rules), scores), last[0] > 0, won)


def lessons(network: Network, turns: Turns, trust: float) -> Floats:
    """The chances that each turn should have given: TD(λ), with λ = 1 - trust."""
    estimates, taught = network.chances(turns.features), turns.won.copy()
    for _ in range(30):
        blend = trust * estimates + (1 - trust) * taught
        # The next turn's column, with its seats counted from this turn's tumbler.
        taught = np.where(turns.last, turns.won, np.roll(blend, (1, -1), axis=(0, 1)))
    return taught


def slopes(network: Network, seen: Floats, taught: Floats) -> list[Floats]:
    """The gradient of the mean cross-entropy."""
    error = (network.chances(seen) - taught) / taught.shape[1]
    hidden = np.tanh(network.inner @ seen)
    back = error[:, None] * network.outer[:, None] * (1 - hidden**2)
    return [
        np.einsum("sg,sfg->f", error, seen),
        (back @ seen.transpose(0, 2, 1)).sum(axis=0),
        np.einsum("sg,shg->h", error, hidden),
    ]


def fit(tables: list[Turns]) -> Network:
    chance = np.random.default_rng(FIRST_SEED)
    width = tables[0].features.shape[1]
    network = Network(np.zeros(width), chance.normal(0, 0.4, (HIDDEN, width)), np.zeros(HIDDEN))
    speeds, sizes = ([np.zeros_like(part) for part in network] for _ in range(2))
    total = sum(len(turns.last) for turns in tables)
    for done in range(ROUNDS):
        taught = [lessons(network, turns, TRUST if done else 0) for turns in tables]
        rate = 0.01 * (1 - done / ROUNDS) ** 2
        for _ in range(STEPS):
            slope = [DECAY * part for part in network]
            for turns, lesson in zip(tables, taught, strict=True):
                share = len(turns.last) / total
                batch = chance.integers(len(turns.last), size=1 + int(BATCH * share))
                found = slopes(network, turns.features[..., batch], lesson[:, batch])
                slope = [so_far + share * more for so_far, more in zip(slope, found, strict=True)]
            for part, speed, size, now in zip(network, speeds, sizes, slope, strict=True):  # Adam
                speed += 0.1 * (now - speed)
                size += 0.01 * (now**2 - size)
                part -= rate * speed / (np.sqrt(size) + 1e-8)
    return network


def surprise(network: Network, turns: Turns) -> float:
    """The mean of minus the log of the chance that the winner was given."""
    return -(turns.won * np.log(network.chances(turns.features))).sum(axis=0).mean()


def save(network: Network) -> None:
    weights = {name: part.round(4).tolist() for name, part in network._asdict().items()}
    path = Path(win_chance.__file__).with_name(win_chance.WEIGHTS_FILE)
    path.write_text(json.dumps(weights).replace("], ", "],\n ") + "\n", encoding="utf-8")


def main() -> None:
    tables = [as_turns(table.rules, play(table)) for table in TABLES]
    network = fit(tables)
    for (players, _, rules), turns in zip(TABLES, tables, strict=True):
        name = f"{players} players, {rules.extends}, pot {rules.starting_pot(players)}"
        print(f"{name}: surprise {surprise(network, turns):.3f}; blind {np.log(players):.3f}")
    save(network)


if __name__ == "__main__":
    main()
