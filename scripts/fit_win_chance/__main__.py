"""Fits the estimate of the chance to win between turns, and writes its weights.

Run `python -m scripts.fit_win_chance`. It is seeded, and takes about ten minutes of one core.
docs/evaluation.md has the method.
"""

import json
from pathlib import Path

import numpy as np

from emerald_skulls.evaluation import win_estimate
from emerald_skulls.evaluation.win_estimate import Network
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.workers import Workers, cores

from .examples import Examples, from_solved_game, from_turns, joined
from .self_play import Table, Turns, play
from .training import Trainer

SEED = 10_000_000
"""Far from the seeds of the benchmarks."""
MIXED_CARDS = {"cards": ["J1", "D2", "O1", "S3"]}
TABLES = (
    Table(2, {"extends": "literal"}, 400),
    Table(2, {"pot": 240}, 200),
    Table(3, {}, 1000),
    Table(3, {"pot": 60} | MIXED_CARDS, 300),
    Table(4, {}, 1600),
    Table(4, {"pot": 80}, 600),
    Table(4, {"extends": "literal"}, 400),
    Table(4, {"pot": 480} | MIXED_CARDS, 200),
    Table(5, {}, 400),
    Table(6, {}, 700),
    Table(8, {}, 700),
)
ROUNDS = (0.15, 40), (0.4, 50), (1, 100)
"""For each round: how many times the tables' turns are played, and its passes of learning."""
ROUNDS_KEPT = 2
SOLVED_SHARE = 0.2
STEPS_IN_A_PASS, RATE = 150, 0.01

Played = list[tuple[Ruleset, Turns]]


def save(network: Network) -> None:
    parts = network._asdict().items()
    weights = {name: part.astype(float).round(4).tolist() for name, part in parts}
    path = Path(win_estimate.__file__).with_name(win_estimate.WEIGHTS_FILE)
    path.write_text(json.dumps(weights).replace("], ", "],\n ") + "\n", encoding="utf-8")


def play_round(number: int, times: float) -> Played:
    """Play in new processes, which read the weights that were saved last."""
    workers, first_seed = Workers(cores()), SEED + number * len(TABLES)
    tables = [table._replace(turns=round(table.turns * times)) for table in TABLES]
    try:
        jobs = [workers.submit(play, table, seed) for seed, table in enumerate(tables, first_seed)]
        rulesets = (load_rules(table.rules) for table in tables)
        return list(zip(rulesets, (job.result() for job in jobs), strict=True))
    finally:
        workers.close()


def learn(
    trainer: Trainer, solved: Examples, played: Played, passes: int, random: np.random.Generator
) -> None:
    """Fitted value iteration: each pass carries what is known one turn further from the end."""
    for done in range(passes):
        examples = joined(from_turns(*each, trainer.network, random) for each in played)
        turns = sum(each.chances.shape[1] for each in examples)
        shares = [(each, (1 - SOLVED_SHARE) * each.chances.shape[1] / turns) for each in examples]
        rate = RATE * (1 - done / passes) ** 1.5
        trainer.train([(solved, SOLVED_SHARE), *shares], STEPS_IN_A_PASS, rate)
    errors = (f"{len(each.chances)} players {trainer.mean_error(each):.4f}" for each in examples)
    print(f"Mean errors: solved {trainer.mean_error(solved):.4f},", ", ".join(errors), flush=True)


def main() -> None:
    random = np.random.default_rng(SEED)
    (solved,) = joined(
        from_solved_game(load_rules({"pot": pot}), 1000 * pot, random) for pot in (40, 80)
    )
    trainer = Trainer(solved.features.shape[1], random)
    trainer.train([(solved, 1)], steps=2000, rate=RATE)
    rounds: list[Played] = []
    for number, (times, passes) in enumerate(ROUNDS):
        save(trainer.network)
        rounds.append(play_round(number, times))
        played = [table for each in rounds[-ROUNDS_KEPT:] for table in each]
        learn(trainer, solved, played, passes, random)
    save(trainer.network)


if __name__ == "__main__":
    main()
