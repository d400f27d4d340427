"""Fits the estimate of the chance to win between turns, and writes its weights.

Run `python -m scripts.fit_win_chance`. It is seeded, and takes about ten minutes on two cores.
The network first learns the solved two-player games. Then, in each round, it plays against itself
at tables of two to eight, and learns from those games too.
"""

import json
from itertools import groupby
from pathlib import Path

import numpy as np

from emerald_skulls.evaluation import win_estimate
from emerald_skulls.evaluation.win_estimate import Network
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.workers import Workers, cores

from .lessons import Lessons, Table, from_self_play, from_solved_game
from .training import mean_error, new_network, train

SEED = 10_000_000
"""Far from the seeds of the benchmarks."""
MIXED_CARDS = {"cards": ["J1", "D2", "O1", "S3"]}
TABLES = (
    Table(2, {"extends": "literal"}, 400),
    Table(2, {"pot": 240}, 200),
    Table(3, {}, 1000),
    Table(3, {"pot": 60} | MIXED_CARDS, 300),
    Table(4, {}, 1800),
    Table(4, {"pot": 80}, 600),
    Table(4, {"extends": "literal"}, 400),
    Table(4, {"pot": 480} | MIXED_CARDS, 200),
    Table(5, {}, 400),
    Table(6, {}, 700),
    Table(8, {}, 700),
)
ROUNDS = 0.15, 0.25, 0.5, 1, 1.5
"""How many times each table's turns are played in each round."""
ROUNDS_KEPT = 3
SOLVED_SHARE = 0.25
STEPS = 6000


def save(network: Network) -> None:
    weights = {
        name: part.astype(float).round(4).tolist() for name, part in network._asdict().items()
    }
    path = Path(win_estimate.__file__).with_name(win_estimate.WEIGHTS_FILE)
    path.write_text(json.dumps(weights).replace("], ", "],\n ") + "\n", encoding="utf-8")


def play_round(number: int) -> list[Lessons]:
    """Play in new processes, which read the weights that were saved last."""
    workers = Workers(cores())
    try:
        jobs = [
            workers.submit(
                from_self_play,
                table._replace(turns=round(table.turns * ROUNDS[number])),
                SEED + number * len(TABLES) + place,
            )
            for place, table in enumerate(TABLES)
        ]
        return [job.result() for job in jobs]
    finally:
        workers.close()


def joined(many: list[Lessons]) -> list[Lessons]:
    """One set of lessons for each number of players."""
    many = sorted(many, key=lambda lessons: len(lessons.chances))
    return [
        Lessons(*(np.concatenate(part, axis=-1) for part in zip(*same, strict=True)))
        for _, same in groupby(many, lambda lessons: len(lessons.chances))
    ]


def main() -> None:
    random = np.random.default_rng(SEED)
    sizes = {40: 30_000, 80: 60_000}
    (solved,) = joined(
        [from_solved_game(load_rules({"pot": pot}), size, random) for pot, size in sizes.items()]
    )
    network = new_network(solved.features.shape[1], random)
    train(network, [(solved, 1)], STEPS, random)
    save(network)
    rounds: list[list[Lessons]] = []
    for number in range(len(ROUNDS)):
        rounds.append(play_round(number))
        new = {len(each.chances): mean_error(network, each) for each in joined(rounds[-1])}
        errors = ", ".join(f"{players}: {error:.4f}" for players, error in new.items())
        print(f"Mean error on the solved games {mean_error(network, solved):.4f}; on new ones by")
        print(f"  number of players, {errors}", flush=True)

        played = joined([lessons for each in rounds[-ROUNDS_KEPT:] for lessons in each])
        turns = sum(each.chances.shape[1] for each in played)
        shares = [(each, (1 - SOLVED_SHARE) * each.chances.shape[1] / turns) for each in played]
        train(network, [(solved, SOLVED_SHARE), *shares], STEPS, random)
        save(network)


if __name__ == "__main__":
    main()
