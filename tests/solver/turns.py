"""Games that stand at the first hold of a turn, with any dice and cubes."""

from emerald_skulls import Game, Move
from emerald_skulls.solver.results import results_of
from emerald_skulls.solver.solution import Solution

ROOMY = {"prices": [0] * 5, "pot": 10_000}


def first_hold(rules, dice, cubes=0, players=2):
    game = Game(["someone"] * players, rules)
    game.cubes[0] = cubes
    game.position = game.position._replace(cubes=cubes)
    game.play(Move(0, "buy", dice))
    return game


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def for_gears(rules, cube_value=0):
    results = results_of(rules)
    return Solution(results, results.gears_goal(cube_value))
