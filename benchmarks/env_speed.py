"""Steps per second of the PettingZoo environment, beside the bare runner under it.

Run `python -m benchmarks.env_speed`. Times are CPU times of this process, on one core.
"""

import time
from collections.abc import Callable
from random import Random

from emerald_skulls import Game
from emerald_skulls.bots.runner import Runner
from emerald_skulls.env import env

SECONDS = 2.0
TURNS = 100


def per_second(play_a_game: Callable[[], int]) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        steps += play_a_game()
    return steps / spent


def environment_speed(players: int) -> float:
    table, chance = env(players=players, max_turns=TURNS), Random(1)

    def play_a_game() -> int:
        table.reset(seed=chance.getrandbits(32))
        steps = 0
        while True:
            seen, _, over, cut_off, _ = table.last()
            if over or cut_off:
                return steps
            table.step(chance.choice(seen["action_mask"].nonzero()[0]))
            steps += 1

    return per_second(play_a_game)


def runner_speed(players: int) -> float:
    chance = Random(1)

    def play_a_game() -> int:
        game, steps = Game(["someone"] * players), 0
        runner = Runner(game, chance.getrandbits(32), TURNS)
        while (seat := runner.seat) is not None:
            runner.answer(chance.choice(game.legal_moves(seat) + [None] * (seat != game.tumbler)))
            steps += 1
        return steps

    return per_second(play_a_game)


if __name__ == "__main__":
    for players in (1, 2, 4, 8):
        speeds = environment_speed(players), runner_speed(players)
        print("{} players: {:,.0f} steps a second; bare runner {:,.0f}".format(players, *speeds))
