"""Solving a turn again for new ending values, beside a plain recursive solver.

Run `python -m benchmarks.solver_speed`. Times are CPU times of this process, on one core.
"""

import time
from collections import Counter
from functools import cache
from statistics import median

from emerald_skulls.rules import turn
from emerald_skulls.rules.board import Ending, Placement, Position
from emerald_skulls.rules.payouts import payouts
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import FREE_DICE, Ruleset
from emerald_skulls.solver.graph_builder import build_graph, rolls
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.results import results_of
from emerald_skulls.solver.solution import Solution

REPEATS = 200
REFERENCE = {
    ("standard", 0, 0): (6.640270, 9.793051, 14.603657),
    ("standard", 1, 0): (8.625487, 13.525684, 18.593954),
    ("standard", 1, 2.5): (10.804391, 15.763573, 21.098238),
    ("literal", 0, 0): (1.894547, 4.493683, 9.623099),
}


def first_holds(rules: Ruleset) -> list[Position]:
    """Between them they reach every position of one cube count."""
    return [Position(dice) for dice in range(FREE_DICE, rules.dice + 1)]


def solve(rules: Ruleset, cube_value: float, holds: list[Position]) -> list[float]:
    results = results_of(rules)
    solution = Solution(results, results.gears_goal(cube_value))
    return [solution.value(Moment(hold)) for hold in holds]


def solve_plainly(rules: Ruleset, cube_value: float) -> list[float]:
    """Recursion with a memo, without cubes. It too merges rolls that offer the same placements."""
    menus: dict[object, Counter[tuple[Placement, ...]]] = {}

    def offers(position: Position) -> Counter[tuple[Placement, ...]]:
        levels = turn.open_levels(rules, position.floor)
        room = (min(position.hand, turn.room_left(rules, position, level)) for level in levels)
        shape = (position.hand, levels, *room)
        if shape not in menus:
            menus[shape] = Counter()
            for faces, chance in rolls(rules, position.hand):
                menus[shape][tuple(turn.placements(rules, position, faces))] += chance
        return menus[shape]

    def pay(position: Position, ending: Ending) -> float:
        options = payouts(rules, turn.outcome(position, ending))
        return max(payout.gears + cube_value * payout.cubes for payout in options)

    @cache
    def placed(position: Position) -> float:
        ending = turn.forced_ending(position)
        return pay(position, ending) if ending else max(pay(position, "chicken"), hold(position))

    @cache
    def hold(position: Position) -> float:
        pick = hold(turn.pick_nose(position)) if turn.can_pick_nose(rules, position) else 0
        return sum(
            chance * max([pick, *(placed(turn.place(position, each)) for each in offer)])
            for offer, chance in offers(position).items()
        )

    return [hold(position) for position in first_holds(rules)]


def largest_error() -> float:
    errors = []
    for (name, cubes, cube_value), values in REFERENCE.items():
        solved = solve(load_rules(name), cube_value, [Position(n, cubes) for n in (3, 5, 7)])
        errors += [abs(mine - known) for mine, known in zip(solved, values, strict=True)]
    return max(errors)


def main() -> None:
    print(f"largest error against the 12 reference values: {largest_error():.1e}")
    rules, times = load_rules(), []
    for repeat in range(REPEATS):
        start = time.process_time()
        solve(rules, repeat / 50, first_holds(rules))
        times.append(time.process_time() - start)

    start = time.process_time()
    plainly = solve_plainly(rules, 2.5)
    baseline = time.process_time() - start
    solved = solve(rules, 2.5, first_holds(rules))
    gap = max(abs(mine - plain) for mine, plain in zip(solved, plainly, strict=True))
    print(f"one cube count, 3 to 7 dice: {median(times) * 1000:.2f} ms (median of {REPEATS})")
    print(f"plain recursion: {baseline:.2f} s, {baseline / median(times):,.0f} times as long")
    print(f"the two differ by at most {gap:.1e}")

    start = time.process_time()
    build_graph(rules)
    print(f"building the graph: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
