from itertools import combinations_with_replacement, product

import pytest

from emerald_skulls.coach.position_input import PositionInput, violations
from emerald_skulls.rules.board import ENDINGS, Board
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules
from emerald_skulls.solver.cache import load_graph

STANDARD, LITERAL = load_rules("standard"), load_rules("literal")


def numbered(*dice):
    return Board(numbered=dice)


def every_position():
    """Up to seven dice, each in the hand or on any level with either face, after any picks."""
    for dice in range(1, 8):
        for places in combinations_with_replacement(range(11), dice):
            *counts, hand = (places.count(place) for place in range(11))
            board = Board(tuple(counts[:5]), tuple(counts[5:]))
            yield from (PositionInput(hand, 0, board, picks) for picks in range(3))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_position_has_no_flaw_exactly_when_the_solver_reaches_it(name):
    rules = load_rules(name)
    graph = load_graph(rules)
    holds = {
        (dice - sum(row[:10]), *row)
        for dice in graph.tiers
        for row in graph.tiers[dice].holds.tolist()
    }
    endings = {(*row[:-1], ENDINGS[row[-1]]) for row in graph.outcomes.tolist()}

    def is_reached(seen):
        hand, _, board, floor, picks = seen.position
        if hand and floor < 5:
            return (hand, *board.numbered, *board.skulls, picks, floor) in holds
        # An ending's row lacks the hand, so look for the hold that its last placement came from.
        ending = "gem" if hand else "double" if floor == 5 else "run"
        return (*board.numbered, *board.skulls, picks, ending) in endings and any(
            (hand + sum(dice), *without(board, floor, *dice), picks, below) in holds
            for dice in product(range(board.numbered[floor - 1] + 1), range(board.on(floor) + 1))
            for below in range(floor + 1)
            if any(dice)
        )

    assert [
        seen for seen in every_position() if is_reached(seen) == bool(violations(rules, seen))
    ] == []


def without(board, level, numbered, skulls):
    board = board.adding(level, -numbered, -skulls)
    return *board.numbered, *board.skulls


@pytest.mark.parametrize(
    ("rules", "seen", "message"),
    [
        (STANDARD, PositionInput(2), "at least 3 dice, and board and hand make 2"),
        (
            STANDARD,
            PositionInput(7, board=numbered(1, 0, 0, 0, 0)),
            "only 7 dice, and board and hand",
        ),
        (STANDARD, PositionInput(3, cubes=25), "only 24 cubes"),
        (STANDARD, PositionInput(3, picks=3), "at most 2 times"),
        (STANDARD, PositionInput(1, board=numbered(0, 0, 0, 3, 0)), "level 4 has room for 2"),
        (LITERAL, PositionInput(2, board=numbered(1, 0, 1, 0, 0)), "level 2 is empty"),
        (STANDARD, PositionInput(1, board=numbered(2, 0, 0, 0, 0), picks=1), "beyond the teeth"),
        (STANDARD, PositionInput(3, roll=(1, 1, 1, 1)), "more faces than the hand has dice: 3"),
        (STANDARD, PositionInput(2, board=numbered(0, 0, 0, 0, 1), roll=(5,)), "no roll"),
        (STANDARD, PositionInput(3, ending="chicken"), "only after a placement"),
        (STANDARD, PositionInput(3, picks=1, ending="chicken"), "only after a placement"),
        (STANDARD, PositionInput(3, roll=(1, 1, 1), ending="bust"), "nothing can be placed"),
        (LITERAL, PositionInput(3, roll=(4, 4), ending="bust"), "a whole roll"),
    ],
)
def test_each_flaw_names_its_cause(rules, seen, message):
    (violation,) = violations(rules, seen)
    assert message in str(violation)


def test_the_floor_stays_on_a_nose_that_a_pick_emptied():
    assert PositionInput(2, board=numbered(1, 0, 0, 0, 0), picks=1).position.floor == 3
