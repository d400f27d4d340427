"""Games a second per core of `emerald-skulls simulate`, with two `expert`s.

Run `python -m benchmarks.simulate_speed [GAMES]`, on Linux or macOS. The time is the CPU time of
the command and its worker, from start to exit. The baseline is the same games between experts
that solve every turn afresh.
"""

import os
import subprocess
import sys
import time
from functools import partial

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot
from emerald_skulls.evaluation import gears_objective
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.simulation.match import Entrant, Match
from emerald_skulls.solver import backward_pass

SEED = 9001
BASELINE_GAMES = 20


def games_per_second(bots: str, games: int) -> float:
    flags = ["--bots", bots, "--games", str(games), "--seed", str(SEED), "--cores", "1"]
    before = os.times()
    subprocess.run(
        [sys.executable, "-m", "emerald_skulls", "simulate", *flags],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    after = os.times()
    user = after.children_user - before.children_user
    return games / (user + after.children_system - before.children_system)


class Forgetful:
    def __init__(self, level: str, seed: int) -> None:
        self._bot = make_bot(level, seed)

    def choose(self, game: Game, seat: int) -> Move | None:
        if game.phase == "buy":
            backward_pass._shared.clear()
            gears_objective._hold_odds.cache_clear()  # type: ignore[attr-defined]
        return self._bot.choose(game, seat)


def baseline() -> float:
    match = Match((Entrant("expert", partial(Forgetful, "expert")),) * 2, load_rules(), SEED)
    match.play(0)  # Leaves the graph in the cache, for all the runs.
    start = time.process_time()
    for number in range(BASELINE_GAMES):
        match.play(number)
    return BASELINE_GAMES / (time.process_time() - start)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 5000
    print(f"baseline, {BASELINE_GAMES} games: {baseline():.1f} games/s")
    for many in (1000, games):
        print(f"simulate, {many:,} games: {games_per_second('expert,expert', many):.0f} games/s")


if __name__ == "__main__":
    main()
