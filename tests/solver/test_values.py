from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from emerald_skulls import Move
from emerald_skulls.rules.board import Board, Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.graph import Unreachable
from emerald_skulls.solver.moment import Moment, choices
from emerald_skulls.solver.results import Results, results_of
from emerald_skulls.solver.solution import Solution
from tests.solver.turns import ROOMY, after, first_hold, for_gears

REFERENCE = [
    ("standard", 0, 0, (6.640270, 9.793051, 14.603657)),
    ("standard", 1, 0, (8.625487, 13.525684, 18.593954)),
    ("standard", 1, 2.5, (10.804391, 15.763573, 21.098238)),
    ("literal", 0, 0, (1.894547, 4.493683, 9.623099)),
]
TINY = {
    "three dice": ({"prices": [0]}, 1),
    "a cube adds the last die": ({"prices": [0, 0], "faces": [1, 3, 3, 5, "skull", "skull"]}, 2),
    "no skipping": ({"prices": [0, 0], "skip_levels": False, "faces": [1, 1, 2, 3, 3, 4]}, 1),
    "little room": ({"prices": [0], "room": [1, 2, 1, 1, 1], "markers": 1}, 1),
    "no markers, only skulls": ({"prices": [0, 0], "markers": 0, "faces": ["skull"] * 6}, 2),
}


@pytest.mark.parametrize(("name", "cubes", "cube_value", "values"), REFERENCE)
def test_the_reference_values_hold(name, cubes, cube_value, values):
    solution = for_gears(load_rules(name), cube_value)
    solved = [solution.value(Moment(Position(dice, cubes))) for dice in (3, 5, 7)]
    assert solved == pytest.approx(values, abs=1e-6)


def whim(outcome, payout, cubes):
    """A value with no rhyme or reason, so that busts and the poorer payouts get chosen too."""
    return Random(repr((outcome, payout, cubes))).uniform(-10, 10)


class BruteForce:
    """Plays every roll and every move in the real engine, and notes each move's value."""

    def __init__(self):
        self.values, self.moves = {}, {}

    def value(self, game):
        moment = Moment.of(game)
        if moment not in self.values:
            if game.phase == "hold":
                every = product(game.rules.faces, repeat=game.position.hand)
                rolls = Counter(tuple(sorted(faces, key=str)) for faces in every)
                total = sum(n * self.of(game, Move(0, "roll", faces=f)) for f, n in rolls.items())
                self.values[moment] = total / rolls.total()
            else:
                self.moves[moment] = {move: self.of(game, move) for move in game.legal_moves(0)}
                self.values[moment] = max(self.moves[moment].values())
        return self.values[moment]

    def of(self, game, move):
        then = after(game, move)
        if not then.settlements:
            return self.value(then)
        (settled,) = then.settlements
        payout = settled.payments[0].name if settled.payments else None
        return whim(settled.outcome, payout, game.position.cubes)


@pytest.mark.parametrize("case", TINY)
def test_every_move_has_the_value_that_brute_force_finds(case):
    changes, cubes = TINY[case]
    game = first_hold(ROOMY | changes, 3, cubes)
    results = Results(game.rules, merge=False)
    rows = [(outcome, payout and payout.name) for outcome, payout in results.rows]
    solution = Solution(results, lambda left: np.array([whim(*row, left) for row in rows]))
    brute = BruteForce()
    brute.value(game)
    for moment, value in brute.values.items():
        assert abs(solution.value(moment) - value) < 1e-9
    for moment, values in brute.moves.items():
        solved = solution.move_values(moment)
        assert list(solved) == list(values)
        assert max(abs(solved[move] - values[move]) for move in values) < 1e-9


def test_one_die_above_full_eyes_is_worth_a_third_of_the_double():
    eyes = Position(hand=1, board=Board(numbered=(0, 0, 0, 2, 0)), floor=4)
    values = for_gears(load_rules()).move_values(Moment(eyes, "placed"), seat=3)
    assert values == pytest.approx({Move(3, "continue"): 15 / 3, Move(3, "stop"): 4})


def test_the_payout_is_chosen_by_the_goal_unless_it_has_been_chosen_already():
    rules = load_rules()
    skulls = Position(hand=0, board=Board(skulls=(0, 0, 2, 0, 1)), floor=5)
    cash = Moment(skulls, "cash", ending="double")
    assert for_gears(rules, 4).best_move(cash).payout == "mad_nargash"
    assert for_gears(rules, 6).best_move(cash).payout == "standard"
    assert [for_gears(rules, 6).value(then) for then in choices(rules, cash).values()] == [17, 15]


def test_the_whole_supply_of_cubes_can_be_solved_for():
    solution = for_gears(load_rules())
    values = [solution.value(Moment(Position(3, cubes))) for cubes in range(25)]
    assert values == sorted(set(values))


@pytest.mark.parametrize(
    "position",
    [
        Position(2),
        Position(8),
        Position(3, cubes=25),
        Position(3, cubes=-1),
        Position(1, board=Board(numbered=(0, 0, 0, 3, 0)), floor=4),
        Position(2, board=Board(numbered=(0, 1, 0, 0, 0)), floor=1),
        Position(3, picks=1),
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(Unreachable):
        for_gears(load_rules()).value(Moment(position))


@pytest.mark.parametrize("spoil", [lambda values: values[1:], lambda values: values * np.nan])
def test_a_goal_must_value_every_result(spoil):
    results = results_of(load_rules())
    with pytest.raises(ValueError, match="finite value for each result"):
        Solution(results, lambda cubes: spoil(results.gears)).value(Moment(Position(3)))
