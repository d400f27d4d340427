"""The planner of markers agrees with the game about which bets are legal and what they are paid."""

import numpy as np
import pytest

from emerald_skulls import Move
from emerald_skulls.evaluation.layouts import Layouts
from emerald_skulls.evaluation.turn_context import TurnContext
from emerald_skulls.solver.payments import gears_paid
from emerald_skulls.solver.results import results_of
from tests.rules.shorthand import new_game, play

CROWDED = "buy 3; 2 bet final_jewel; 2 bet busted_fowl; 3 bet empty_hands; 3 bet final_jewel"


def named(layouts, rules):
    """Each layout as the sides that it adds, in table order."""
    return [tuple(np.repeat(rules.sides, counts).tolist()) for counts in layouts.counts.T]


def games_after_more_bets(game, seat):
    """By the sides that were added, in table order."""
    found = {(): game}
    for bet in game.legal_moves(seat):
        after = game.copy()
        after.play(bet)
        for sides, then in games_after_more_bets(after, seat).items():
            found[tuple(sorted((bet.on, *sides), key=game.rules.sides.index))] = then
    return found


@pytest.mark.parametrize("moves", ["buy 3", CROWDED, f"{CROWDED}; 1 bet busted_fowl"])
@pytest.mark.parametrize("rules", [{}, {"same_bet_twice": False}, {"pot": 9}])
def test_the_layouts_are_the_legal_ones_and_are_paid_as_the_game_would(moves, rules):
    game = play(new_game(4, **rules), moves)
    context, results = TurnContext.of(game), results_of(game.rules)
    layouts, legal = Layouts(context, 1), games_after_more_bets(game, 1)
    assert sorted(named(layouts, game.rules)) == sorted(legal)
    cases = layouts.cases(np.arange(len(results.gears)))
    for number, sides in enumerate(named(layouts, game.rules)):
        expected = gears_paid(results, legal[sides].stakes, 4)
        assert np.array_equal(cases.paid[:, cases.numbers[:, number]], expected)


def test_a_layout_gets_the_best_value_of_those_that_it_can_grow_into():
    game = play(new_game(), "buy 3")
    layouts = Layouts(TurnContext.of(game), 1)
    pair, all_sides = ("busted_fowl", "final_jewel"), named(layouts, game.rules)
    values = layouts.bet_if_better(np.array([float(sides == pair) for sides in all_sides]))
    raised = {sides for sides, value in zip(all_sides, values, strict=True) if value}
    assert raised == {(), pair[:1], pair[1:], pair}


def test_on_one_side_it_piles_up_as_many_markers_as_fit():
    game = play(new_game(3), "buy 3")
    game.play(Move(2, "bet", on="final_jewel"))
    sides = named(Layouts(TurnContext.of(game), 1, one_side=True), game.rules)
    assert len(sides) == 9
    assert {(), ("final_jewel",), ("busted_fowl", "busted_fowl")} <= set(sides)
