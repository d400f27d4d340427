"""Computes the figures of the strategy page, and writes the file that the page reads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from emerald_skulls.coach.position_input import PositionInput, violations
from emerald_skulls.evaluation.position_values import PositionEvaluator
from emerald_skulls.rules import turn
from emerald_skulls.rules.board import ENDINGS, EYES, SKULL_LEVELS, Board, Position
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules
from emerald_skulls.rules.ruleset.model import FREE_DICE, Ruleset
from emerald_skulls.solver.graph_builder import rolls
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.solution import Solution
from scripts.perfect_play_figures import perfect_play_figures

FILE = Path(__file__).parents[1] / "src/emerald_skulls/web/js/screens/strategy/figures.json"

CUBE_COUNTS = range(4)
HANDS_LEFT = range(1, 5)
STAGES = {"teeth": (2, 0), "nose": (3, 0), "one_eye": (EYES, 1), "both_eyes": (EYES, 2)}
"""How far a turn has climbed: its floor, and the dice on the eyes."""


def figures() -> dict[str, Any]:
    for_gears = {name: _figures_of(PositionEvaluator(load_rules(name))) for name in SHIPPED}
    return dict(_rounded({"perfect_play": perfect_play_figures(), **for_gears}))


def _figures_of(evaluator: PositionEvaluator) -> dict[str, Any]:
    rules = evaluator.rules
    hands = list(range(FREE_DICE, rules.dice + 1))
    starts = [Moment(Position(dice)) for dice in hands]
    odds = [evaluator.solution.odds(start) for start in starts]
    stubborn = _never_stopping(evaluator)
    return {
        "hands": hands,
        "buys": [[_buy(evaluator, dice, cubes) for dice in hands] for cubes in CUBE_COUNTS],
        "stops": [each.endings()["chicken"] for each in odds],
        "never_stopping": [
            evaluator.solution.value(start) - stubborn.value(start) for start in starts
        ],
        **_stopping(evaluator),
        "bets": {side: [each.bets()[side] for each in odds] for side in rules.sides},
    }


def _buy(evaluator: PositionEvaluator, dice: int, cubes: int) -> float:
    return evaluator.worth(Moment(Position(dice, cubes)), cubes) - evaluator.rules.price(dice)


def _never_stopping(evaluator: PositionEvaluator) -> Solution:
    results = evaluator.solution.results
    penalty = 1000 * (results.endings == ENDINGS.index("chicken"))
    return Solution(results, lambda cubes: evaluator.goal(cubes) - penalty)


def _stopping(evaluator: PositionEvaluator) -> dict[str, Any]:
    """Looks at every choice of stopping or going on that a tumbler without cubes can meet."""
    # The plainest positions come first, and so become the examples.
    holds = sorted(_choices_to_stop(evaluator), key=lambda h: (h.picks, sum(h.board.skulls), h))
    pay = {hold: evaluator.worth(Moment(hold, "cash", ending="chicken"), 0) for hold in holds}
    stops = [hold for hold in holds if pay[hold] > evaluator.worth(Moment(hold), 0) + 1e-9]

    def cell(stage: tuple[int, int], hand: int) -> dict[str, Any] | None:
        def is_here(hold: Position) -> bool:
            return (hold.floor, hold.board.on(EYES), hold.hand) == (*stage, hand)

        example = next(filter(is_here, holds), None)
        if example is None:
            return None
        meanest = min(filter(is_here, stops), key=lambda hold: round(pay[hold], 6), default=None)
        return {
            "misfit": _chance_that_nothing_fits(evaluator.rules, example),
            "stop": meanest and {"pay": pay[meanest], "position": _as_question(meanest)},
        }

    return {
        "stages": {name: [cell(stage, n) for n in HANDS_LEFT] for name, stage in STAGES.items()},
        "most_dice_to_stop_with": max(hold.hand for hold in stops),
        "lowest_floor_to_stop_on": min(hold.floor for hold in stops),
    }


def _choices_to_stop(evaluator: PositionEvaluator) -> Iterator[Position]:
    for dice, tier in evaluator.solution.results.graph.tiers.items():
        for *counts, picks, _ in tier.holds.tolist():
            board = Board(tuple(counts[: len(SKULL_LEVELS)]), tuple(counts[len(SKULL_LEVELS) :]))
            seen = PositionInput(dice - board.placed, 0, board, picks, ending="chicken")
            if not violations(evaluator.rules, seen):
                yield seen.position


def _chance_that_nothing_fits(rules: Ruleset, hold: Position) -> float:
    every_roll = rolls(rules, hold.hand)
    return sum(odds for faces, odds in every_roll if not any(turn.placements(rules, hold, faces)))


def _as_question(hold: Position) -> dict[str, Any]:
    board = [list(level) for level in zip(*hold.board, strict=True)]
    return {"board": board, "hand": hold.hand, "picks": hold.picks}


def _rounded(figure: Any) -> Any:
    if isinstance(figure, dict):
        return {name: _rounded(each) for name, each in figure.items()}
    if isinstance(figure, list | tuple):
        return [_rounded(each) for each in figure]
    return round(figure, 5) if isinstance(figure, float) else figure


if __name__ == "__main__":
    FILE.write_text(json.dumps(figures(), indent=1) + "\n", "utf-8")
