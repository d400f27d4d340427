"""The bots' mean scores in solo, and how the real game compares with par.

Run `python -m benchmarks.solo_scores [GAMES]`. It plays the games of `simulate`, on one core.
"""

import sys
from functools import partial
from math import sqrt
from statistics import mean, stdev

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.evaluation.solo.final_score import solve_solo_turn
from emerald_skulls.evaluation.solo.par import solved_info
from emerald_skulls.evaluation.solo.solved_table import solved_table
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.simulation.match import Entrant, Match
from emerald_skulls.solver.moment import Moment

SEED = 9001


def alone(level: str, rules: object = "standard") -> Match:
    return Match((Entrant(level, partial(make_bot, level)),), load_rules(rules), SEED)


def without_dice_luck(played: Game) -> float:
    """The score, less what each turn's dice brought beyond what was expected of them.

    That luck averages 0, so the mean is the same and its error is smaller.
    """
    luck, expected = 0.0, None
    for game in Game.steps(played.to_record()):
        if game.card and game.moves[-1].do == "draw":
            turn = solve_solo_turn(game.rules, game.gears(0), game.pot, game.card)
            expected = turn.value(Moment.of(game))
        elif expected is not None and game.phase in ("buy", "over"):
            luck += solved_table().final_score(game.gears(0), game.pot, game.cubes[0]) - expected
            expected = None
    return played.gears(0) - luck


def show(name: str, scores: list[float]) -> None:
    error = stdev(scores) / sqrt(len(scores))
    print(f"{name:32} {mean(scores):6.2f} ± {error:.2f} in {len(scores):,} games", flush=True)


def show_match(name: str, match: Match, games: int) -> None:
    show(name, [match.play(number).gears(0) for number in range(games)])


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    print(f"Mean final gears ± standard error. Par is {solved_info().par}.")
    for level in ("casual", "expert"):
        show_match(level, alone(level), games)
    played = map(alone("master").play, range(games))
    scores, steadied = zip(*((g.gears(0), without_dice_luck(g)) for g in played), strict=True)
    show("master", list(scores))
    show("master, without the dice's luck", list(steadied))
    # One cube less in the box hardly changes the game, but the table no longer applies.
    show_match("master by judgement", alone("master", {"cube_supply": 23}), games // 4)
    for level in ("expert", "master"):
        show_match(f"{level}, literal", alone(level, "literal"), games // 20)


if __name__ == "__main__":
    main()
