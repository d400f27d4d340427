"""The chance to win that a player gives away in each game against perfect play, at a table of two.

Run `python -m benchmarks.regret [GAMES]`. Each decision is charged by the solved table. The mean of
that is what the player falls short of 50%, with far less noise than a count of wins. The advanced
sets are solved first, which takes a few minutes each, once.
"""

import sys
from collections import Counter
from collections.abc import Callable
from math import sqrt
from statistics import fmean, stdev

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.coach.hint import hint
from emerald_skulls.coach.types import Measure
from emerald_skulls.evaluation.choices import best_move, rank_choices
from emerald_skulls.evaluation.two_player.table import MOST_CUBES, load_table
from emerald_skulls.evaluation.two_player.value_iteration import solve
from emerald_skulls.evaluation.win_objective import SolvedObjective, TwoPlayerObjective
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.workers import cores

SEED = 9001
KINDS = "buying", "dice", "bets"
ADVANCED_SETS = {
    f"set {letter}": load_rules({"pot": 40, "cards": [f"{letter}{card}" for card in range(1, 5)]})
    for letter in "JDO"
}

Player = Callable[[Game, int], Move | None]


def following_hints(measure: Measure | None) -> Player:
    def choose(game: Game, seat: int) -> Move | None:
        command = hint(game, seat, measure)["options"][0]["command"]
        return None if command["do"] == "pass" else Move.from_dict({**command, "seat": seat})

    return choose


def without_the_table(game: Game, seat: int) -> Move | None:
    """What `master` plays under rules that nobody has solved."""
    return best_move(game, seat, TwoPlayerObjective())


def play(player: Player, rules: Ruleset, perfect: SolvedObjective, number: int) -> Counter[str]:
    """The points that seat 0 gives away, by kind, and whether anyone passed the cap on cubes."""
    game = Game(["player", "perfect"], rules, number % 2)
    runner, found = Runner(game, SEED + number), Counter[str]()
    while (seat := runner.seat) is not None:
        move = player(game, seat) if seat == 0 else best_move(game, seat, perfect)
        if seat == 0:
            chances = {each.move: each.worth for each in rank_choices(game, seat, perfect)}
            kind = "bets" if seat != game.tumbler else "buying" if game.phase == "buy" else "dice"
            found[kind] += 100 * (max(chances.values()) - chances[move or Move(seat, "pass")])
        runner.answer(move)
        found["past the cap"] |= max(game.cubes) > MOST_CUBES
    return found


def measure(name: str, player: Player, rules: Ruleset, games: int) -> None:
    perfect = SolvedObjective(load_table(rules) or solve(rules, cores(), lambda progress: None))
    played = [play(player, rules, perfect, number) for number in range(games)]
    totals = [sum(each[kind] for kind in KINDS) for each in played]
    parts = ", ".join(f"{kind} {fmean(each[kind] for each in played):.2f}" for kind in KINDS)
    past = sum(each["past the cap"] for each in played)
    print(
        f"{name}: {fmean(totals):.2f} ± {stdev(totals) / sqrt(games):.2f} points ({parts}); "
        f"more than {MOST_CUBES} cubes in {past} of {games} games",
        flush=True,
    )


def main() -> None:
    games, standard = int(sys.argv[1]) if sys.argv[1:] else 60, load_rules()
    for level in ("master", "veteran", "expert", "casual"):
        measure(level, make_bot(level, SEED).choose, standard, games)
    measure("hints", following_hints("win_chance"), standard, games)
    measure("hints in gears", following_hints(None), standard, games)
    for name, rules in ADVANCED_SETS.items():
        measure(f"master without a table, {name}", without_the_table, rules, games)


if __name__ == "__main__":
    main()
