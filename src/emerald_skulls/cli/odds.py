"""`emerald-skulls odds`."""

import json
from typing import Annotated

from typer import Option

from ..rules.board import Position
from ..rules.ruleset.model import FREE_DICE, Ruleset
from .failure import Failure
from .input_files import RulesOption, open_rules
from .solver_progress import prepare_solver
from .terminal import print_columns

MOST_CUBE_VALUE = 1_000_000


def odds(
    dice: Annotated[int, Option(metavar="N", help="The dice in the hand.")],
    cubes: Annotated[int, Option(metavar="C", help="The tumbler's reroll cubes.")] = 0,
    cube_value: Annotated[
        float, Option(metavar="V", help="What a cube held after the turn is worth, in gears.")
    ] = 0,
    ruleset: RulesOption = "standard",
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Solve a turn: its worth, and each ending's and bet's chance."""
    from ..solver.moment import Moment
    from ..solver.results import results_of
    from ..solver.solution import Solution

    rules = open_rules(ruleset)
    _check(rules, dice, cubes, cube_value)
    prepare_solver(rules)
    results = results_of(rules)
    solution = Solution(results, results.gears_goal(cube_value))
    start = Moment(Position(dice, cubes))
    value, outlook = solution.value(start), solution.odds(start)
    gears = outlook.expect(results.gears_goal())
    cubes_after = outlook.expect(lambda left: left + results.cubes.astype(float))
    endings, bets = outlook.endings(), outlook.bets()

    if as_json:
        means = {"value": value, "gears": gears, "cubes_after": cubes_after}
        print(json.dumps({**means, "endings": endings, "bets": bets}))
        return
    print(f"Dice: {dice}. Cubes: {cubes}. Price: {rules.price(dice)}, not deducted.")
    print(f"With best play the turn is worth {value:.2f}.")
    print(f"It pays {gears:.2f} gears and leaves {cubes_after:.2f} cubes at {cube_value:g} each.\n")
    rows = [(ending, f"{chance:.1%}") for ending, chance in endings.items()]
    print_columns([("Ending", "Chance"), *rows], align="<>")
    print()
    _print_bets(rules, bets)


def _check(rules: Ruleset, dice: int, cubes: int, cube_value: float) -> None:
    if not FREE_DICE <= dice <= rules.dice:
        raise Failure(f"--dice must be from {FREE_DICE} to {rules.dice}, not {dice}")
    if not 0 <= cubes <= rules.cube_supply:
        raise Failure(f"--cubes must be from 0 to {rules.cube_supply}, not {cubes}")
    if not abs(cube_value) <= MOST_CUBE_VALUE:
        raise Failure(f"--cube-value must be within ±{MOST_CUBE_VALUE:,}, not {cube_value}")


def _print_bets(rules: Ruleset, bets: dict[str, float]) -> None:
    rows = [("Bet", "Chance", "Pays", "First slot's worth")]
    for side, chance in bets.items():
        pays = rules.bets[side].pays
        rows.append((side, f"{chance:.1%}", ", ".join(map(str, pays)), f"{chance * pays[0]:.2f}"))
    print_columns(rows, align="<><>")
