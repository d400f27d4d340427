from random import Random

import pytest
from hypothesis import given

from emerald_skulls.rules.payouts import payouts, winning_sides
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.settlement import OPPOSITION, Stakes, payments
from emerald_skulls.solver.payments import cubes_held, gears_paid, next_slots_pay
from emerald_skulls.solver.results import results_of
from tests.rules.house_rules import rulesets, seeded

PLAYERS = 4


def check_outcomes(rules, places):
    results = results_of(rules)
    for outcome in map(results.graph.outcome, places):
        rows = results.rows_of(outcome)
        assert tuple(results.rows[row].payout for row in rows) == (
            payouts(rules, outcome) or (None,)
        )
        for row in rows:
            won = (side for side, wins in zip(rules.sides, results.wins, strict=True) if wins[row])
            assert tuple(won) == winning_sides(rules, outcome)
            assert results.rows[row].outcome.ending == outcome.ending


def test_merging_changes_no_outcomes_payouts_or_bets():
    rules = load_rules()
    check_outcomes(rules, range(len(results_of(rules).graph.outcomes)))


@seeded(8)
@given(rules=rulesets())
def test_merging_changes_nothing_under_house_rules(rules):
    outcomes = len(results_of(rules).graph.outcomes)
    check_outcomes(rules, range(0, outcomes, 1 + outcomes // 1500))


def some_stakes(rules, seed):
    chance = Random(seed)
    bets = {
        side: tuple(chance.choices([OPPOSITION, 0, 2, 3], k=chance.randint(1, 2)))
        for side in chance.sample(rules.sides, 5)
    }
    return Stakes(1, bets, chance.choice([None, 3]), pot=1 + 3 * seed, supply=seed % 4)


@pytest.mark.parametrize("seed", range(12))
def test_all_results_at_once_are_paid_as_the_rules_pay_each(seed):
    rules = load_rules()
    results, stakes = results_of(rules), some_stakes(rules, seed)
    paid = gears_paid(results, stakes, PLAYERS)
    held = cubes_held(results, cubes=2, others=rules.cube_supply - stakes.supply - 2)
    for row, result in enumerate(results.rows):
        gears, cubes = [0] * (PLAYERS + 1), 2
        for payment in payments(rules, stakes, *result):
            gears[payment.seat] += payment.gears
            cubes += payment.cubes
        assert (paid[:, row].tolist(), held[row]) == (gears, cubes)


@pytest.mark.parametrize("seed", range(12))
def test_the_next_slot_pays_what_a_newcomers_marker_would_get(seed):
    rules = load_rules()
    results, stakes = results_of(rules), some_stakes(rules, seed)
    for side, pay in zip(rules.sides, next_slots_pay(results, stakes), strict=True):
        bets = {**stakes.bets, side: (*stakes.bets.get(side, ()), PLAYERS)}
        paid = gears_paid(results, stakes._replace(bets=bets), PLAYERS + 1)
        assert pay.tolist() == paid[PLAYERS].tolist()
