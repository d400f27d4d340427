"""How often `master` wins, and how long it thinks, beside `expert` in the same seat.

Run `python -m benchmarks.master_wins [TABLE [GAMES]]`, where a table is named as in `TABLES`.
It plays the games of `simulate --seed 9001`, on one core. Times are CPU times.
"""

import resource
import sys
import time
from collections import defaultdict
from functools import partial
from math import sqrt
from statistics import mean, median, quantiles, stdev

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.simulation.match import Entrant, Match

SEED = 9001
TABLES = {
    "expert": (["expert"], "standard", 200),
    "four": (["expert"] * 3, "standard", 150),
    "eight": (["expert"] * 7, "standard", 30),
    "literal": (["expert"], "literal", 20),
}


class Timed:
    """A new bot for each decision, as the server has it."""

    def __init__(self, level: str, times: dict[str, list[float]], seed: int) -> None:
        self.level, self.times, self.seed = level, times, seed

    def choose(self, game: Game, seat: int) -> Move | None:
        start = time.process_time()
        move = make_bot(self.level, self.seed).choose(game, seat)
        kind = "bet" if seat != game.tumbler else "buy" if game.phase == "buy" else "dice"
        self.times[kind].append((time.process_time() - start) * 1000)
        return move


def share_of_win(game: Game) -> float:
    winners = game.summary()["winners"]
    return 1 / len(winners) if 0 in winners else 0


def measure(level: str, rivals: list[str], ruleset: str, games: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    entrants = [Entrant(level, partial(Timed, level, times))]
    entrants += [Entrant(rival, partial(make_bot, rival)) for rival in rivals]
    match = Match(tuple(entrants), load_rules(ruleset), SEED)
    wins = []
    for number in range(1, games + 1):
        wins.append(share_of_win(match.play(number - 1)))
        if level == "master" and number % 200 == 0:
            print(f"  after {number:,} games: {mean(wins):.1%}", file=sys.stderr)
    share = f"{mean(wins):.1%} ± {stdev(wins) / sqrt(games):.1%}"
    print(f"{level} against {', '.join(rivals)}, {ruleset}: {share} of {games:,} games", flush=True)
    return times


def show_times(times: dict[str, list[float]]) -> None:
    every = [each for kind in times.values() for each in kind]
    for kind, some in {"all": every, **times}.items():
        slow = quantiles(some, n=100)[-1]
        print(
            f"  {kind:4} {len(some):7,} decisions: median {median(some):.1f} ms, 99% {slow:.0f} ms"
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"  peak memory so far: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def main() -> None:
    print("Shares of the wins ± standard error.")
    for name in sys.argv[1:2] or TABLES:
        rivals, ruleset, games = TABLES[name]
        games = int(sys.argv[2]) if sys.argv[2:] else games
        show_times(measure("master", rivals, ruleset, games))
        measure("expert", rivals, ruleset, games)


if __name__ == "__main__":
    main()
