"""The estimated chances to win against solved games, and against who wins among `master`s.

Run `python -m benchmarks.calibration [PLAYERS [GAMES]]`. Every seat's chance is noted as each turn
begins, and sorted into tenths. The baseline is a guess from the gears alone.
"""

import sys
from collections.abc import Callable

import numpy as np

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation import win_chances
from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.two_player.table import load_table
from emerald_skulls.evaluation.win_estimate import Scores, estimate
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.arrays import Floats

from .regret import ADVANCED_SETS

SEED = 9001
GAMES = {3: 150, 4: 120, 6: 50, 8: 30}
LARGEST_ERROR = 0.025
"""A tenth has enough games if the standard error of its wins is at most this."""


def share_of_gears(game: Game) -> list[float]:
    gears = np.array([game.gears(seat) + game.pot / len(game.players) for seat in game.seats])
    return list(gears / gears.sum())


GUESSES: dict[str, Callable[[Game], list[float]]] = {
    "estimate": win_chances,
    "baseline": share_of_gears,
}


def play(players: int, number: int) -> tuple[dict[str, Floats], Floats]:
    """Each guess by turn and seat, and each seat's share of the win."""
    game, master = Game(["master"] * players, first_tumbler=number % players), make_bot("master")
    runner = Runner(game, SEED + number)
    guessed: dict[str, list[list[float]]] = {name: [] for name in GUESSES}
    while (seat := runner.seat) is not None:
        if game.phase == "buy":
            for name, guess in GUESSES.items():
                guessed[name].append(guess(game))
        runner.answer(master.choose(game, seat))
    return {name: np.array(rows) for name, rows in guessed.items()}, np.array(win_chances(game))


def show_tenths(games: list[tuple[Floats, Floats]]) -> None:
    """One game's turns share their outcome, so the standard error is taken over whole games."""
    for tenth in range(10):
        inside = [np.minimum(said * 10 // 1, 9) == tenth for said, _ in games]
        counts = np.array([each.sum() for each in inside])
        if not counts.any():
            continue
        said, won = np.array(
            [
                [(part * each).sum() for part in game]
                for game, each in zip(games, inside, strict=True)
            ]
        ).T
        gap = (won - said).sum() / counts.sum()
        # From the chances and not the wins, or a tenth that nobody happened to win from has none.
        chance = said.sum() / counts.sum()
        spread = sum((each.sum(axis=0) ** 2).sum() for each in inside) * chance * (1 - chance)
        error = np.sqrt(spread) / counts.sum()
        print(
            f"  {tenth / 10:4.0%} up: said {chance:5.1%}, won {chance + gap:5.1%} ± {error:4.1%}, "
            f"{np.count_nonzero(counts)} games{'' if error <= LARGEST_ERROR else ' (too few)'}"
        )


def against_solved_games() -> None:
    """Over every open position with up to three cubes each. `regret` solves the advanced sets."""
    games = {"standard": load_rules(), "standard, short": load_rules({"pot": 40})} | ADVANCED_SETS
    for name, rules in games.items():
        if table := load_table(rules):
            all_gears = rules.starting_pot(2)
            gears, cubes = np.indices((all_gears // 2, all_gears // 2, 4, 4)).reshape(2, 2, -1)
            scores = Scores(gears, cubes, all_gears - gears.sum(axis=0))
            errors = estimate(ruleset_values(rules), scores)[0] - table.before_the_buy(
                *gears, *cubes
            )
            print(f"{name}: mean error {100 * np.abs(errors).mean():.1f} points")


def main() -> None:
    against_solved_games()
    for players in map(int, sys.argv[1:2]) if sys.argv[1:] else GAMES:
        count = int(sys.argv[2]) if sys.argv[2:] else GAMES[players]
        played = [play(players, number) for number in range(count)]
        for name in GUESSES:
            print(f"{players} players, {count} games, {name}:", flush=True)
            show_tenths([(guessed[name], won) for guessed, won in played])


if __name__ == "__main__":
    main()
