"""Computes what the strategy page says of perfect play, from the solved two-player tables."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from emerald_skulls.coach.entered_game import EnteredGame
from emerald_skulls.coach.position_input import PositionInput
from emerald_skulls.coach.scores_input import ScoresInput
from emerald_skulls.evaluation import Option, evaluate
from emerald_skulls.evaluation.two_player.table import SolvedGame, load_table
from emerald_skulls.rules.board import SKULL_LEVELS, Board
from emerald_skulls.rules.ruleset.loading import load_rules

RULES = load_rules("standard")
FULL_POT = RULES.starting_pot(2)
SHORT_POT = FULL_POT // 2

LEVEL_SCORES = (0, 10, 20, 30)
BUYERS_CUBES = (0, 1, 2, 4)
BUYERS_GEARS = (3, 10, 20, 25, 30, 38)
RIVALS_GEARS = (10, 20, 30, 38)

MARKED_SIDE = "busted_fowl"
BETTING_SCORES = ScoresInput(gears=(10, 10), gambler_cubes=(0,))
HOLDS = {
    "first_of_7": (7, ()),
    "first_of_5": (5, ()),
    "teeth_4": (4, (1,)),
    "teeth_3": (3, (1, 1)),
    "nose_2": (2, (1, 1, 1)),
    "one_eye_2": (2, (1, 1, 0, 1)),
    "both_eyes_1": (1, (1, 1, 0, 2)),
}
"""The dice in hand, and the numbered dice on the board from level 1."""


def perfect_play_figures() -> dict[str, Any]:
    table = _table(FULL_POT)
    return {
        "edge": [
            {"pot": pot, "chance": float(_table(pot).before_the_buy(0, 0, 0, 0))}
            for pot in (FULL_POT, SHORT_POT)
        ],
        "cubes": [_cube_worth(table, gears) for gears in LEVEL_SCORES],
        "buys": {
            "to_win": FULL_POT // 2 + 1,
            "cubes": list(BUYERS_CUBES),
            "gears": list(BUYERS_GEARS),
            "rival": list(RIVALS_GEARS),
            "dice": [
                [[_best_buy(own, rival, cubes) for rival in RIVALS_GEARS] for own in BUYERS_GEARS]
                for cubes in BUYERS_CUBES
            ],
        },
        "marker": max(_marker_examples(), key=lambda example: example["margin"]),
        "holds": {name: _bet_or_wait(*hold) for name, hold in HOLDS.items()},
    }


def _table(pot: int) -> SolvedGame:
    table = load_table(load_rules({"extends": "standard", "pot": pot}))
    assert table, f"no table is shipped for a pot of {pot}"
    return table


def _cube_worth(table: SolvedGame, gears: int) -> dict[str, Any]:
    """What each cube adds to the tumbler's chance, and the gears that add as much as the first."""
    by_cubes = table.before_the_buy(gears, gears, np.arange(4), 0)
    extra = np.arange(FULL_POT // 2 - gears)
    by_gears = np.maximum.accumulate(table.before_the_buy(gears + extra, gears, 0, 0))
    return {
        "score": gears,
        "adds": np.diff(by_cubes).tolist(),
        "gears": float(np.interp(by_cubes[1], by_gears, extra)),
    }


def _best_buy(gears: int, rival: int, cubes: int) -> int | None:
    scores = ScoresInput((gears, rival), gambler_cubes=(0,))
    best = _options(PositionInput(cubes=cubes), scores, seat=0)[0]
    return best.move.dice if best.move else None


def _marker_examples() -> Iterator[dict[str, Any]]:
    """Choices to stop or go on, with no marker placed and with one on `MARKED_SIDE`.

    `margin` is above 0 if the marker turns stopping into going on. It is the smaller of the leads.
    """
    boards = [(teeth, 2 - teeth, 0, 2) for teeth in range(3)] + [(0, 0, 0, 2), (1, 0, 0, 2)]
    for gears, board, hand in product(product((10, 20, 30), repeat=2), boards, (1, 2)):
        given = PositionInput(hand, board=_board(board))
        cases = []
        for markers in ((), ((1, MARKED_SIDE),)):
            scores = ScoresInput(gears, gambler_cubes=(0,), markers=markers)
            options = _options(given, scores, seat=0)
            chances = {option.move.do: option.win_chance for option in options if option.move}
            cases.append({"position": _as_question(given, scores), **chances})
        bare, marked = cases
        margin = min(bare["stop"] - bare["continue"], marked["continue"] - marked["stop"])
        yield {"side": MARKED_SIDE, "bare": bare, "marked": marked, "margin": margin}


def _bet_or_wait(hand: int, numbered: tuple[int, ...]) -> dict[str, Any]:
    """The gambler's chance with the best bet in this hold, and with a pass."""
    given = PositionInput(hand, board=_board(numbered), roll=())
    options = _options(given, BETTING_SCORES, seat=1)
    chances = {option.move.on if option.move else None: option.win_chance for option in options}
    wait = chances.pop(None)
    side = next(iter(chances))
    position = _as_question(given, BETTING_SCORES)
    return {"position": position, "side": side, "bet": chances[side], "wait": wait}


def _board(numbered: tuple[int, ...]) -> Board:
    empty = (0,) * len(SKULL_LEVELS)
    return Board(numbered + empty[len(numbered) :], empty)


def _options(given: PositionInput, scores: ScoresInput, seat: int) -> list[Option]:
    return evaluate(EnteredGame(RULES, given, scores), seat)


def _as_question(given: PositionInput, scores: ScoresInput) -> dict[str, Any]:
    return {**given.to_dict(), "scores": scores.to_dict()}
