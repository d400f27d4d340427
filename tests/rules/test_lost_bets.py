from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls.rules import turn
from emerald_skulls.rules.board import Position, count
from emerald_skulls.rules.lost_bets import Lost, lost_bets
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules
from tests.rules.house_rules import rulesets, seeded
from tests.rules.shorthand import new_game, play


def steps(rules, position):
    """Every hold and every outcome that some roll and some answer to it lead to."""
    holds, outcomes = [], []
    if turn.can_spend_cube(position):
        holds.append(turn.spend_cube(rules, position))
    if turn.can_pick_nose(rules, position):
        holds.append(turn.pick_nose(position))
    if any(not list(turn.placements(rules, position, [face])) for face in rules.faces):
        outcomes.append(turn.outcome(position, "bust"))
    for placement in turn.placements(rules, position, [*set(rules.faces)] * position.hand):
        after = turn.place(position, placement)
        if after.hand >= 0:
            ending = turn.forced_ending(after)
            outcomes.append(turn.outcome(after, ending or "chicken"))
            holds += [] if ending else [after]
    return holds, outcomes


def search_everything(rules, start):
    """The sides that can still win, for this hold and for every later one."""
    winnable = {}

    @cache
    def won(outcome):
        return {side for side in rules.sides if rules.condition(side).holds(outcome)}

    def visit(position):
        if position not in winnable:
            holds, outcomes = steps(rules, position)
            winnable[position] = set().union(*map(won, outcomes), *map(visit, holds))
        return winnable[position]

    visit(start)
    return winnable


def check_against_the_search(rules, start, most):
    winnable = search_everything(rules, start)
    for position in [start, *Random(0).sample(sorted(winnable), min(most, len(winnable)))]:
        lost = lost_bets(rules, position)
        assert set(rules.sides) - set(lost) == winnable[position], position
        for side, (why, of) in lost.items():
            if of:
                now = getattr(count(position.board, position.picks), of)
                allowed = rules.condition(side).allows[of]
                assert now > allowed[-1] if why == "too_many" else now < allowed[0]


@pytest.mark.parametrize("ruleset", SHIPPED)
@pytest.mark.parametrize("letter", "SJDO")
@pytest.mark.parametrize("start", [Position(3, cubes=1), Position(7)], ids=["three", "seven"])
def test_a_bet_is_lost_just_when_no_roll_and_no_choice_can_win_it(ruleset, letter, start):
    rules = load_rules({"extends": ruleset, "cards": [letter + number for number in "1234"]})
    check_against_the_search(rules, start, most=500)


@seeded(60)
@given(rulesets(), st.integers(3, 4), st.integers(0, 2))
def test_lost_bets_follow_house_rules(rules, hand, cubes):
    check_against_the_search(rules, Position(min(hand, rules.dice), cubes), most=100)


def test_a_lost_bet_says_why():
    game = play(new_game(), "buy 3; roll 4 1 1; place 4 1 0; continue")
    assert lost_bets(game.rules, game.position) == {
        "pick_n_bust": Lost("too_few", "picks"),
        "mad_nargash": Lost("too_many", "numbered"),
        "grim_grin": Lost("too_many", "eyes"),
        "emerald_skull": Lost("too_few", "teeth"),
    }


def test_cubes_bring_a_bet_back_within_reach():
    rules = load_rules()
    assert lost_bets(rules, Position(3, cubes=3)) == {"emerald_skull": Lost("out_of_reach")}
    assert lost_bets(rules, Position(3, cubes=4)) == lost_bets(rules, Position(3, cubes=24)) == {}
