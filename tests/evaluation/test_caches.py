"""What the caches share between rulesets, and what they keep alive. Work is counted, not timed."""

import gc
import weakref
from itertools import combinations, islice

import numpy as np
import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.coach.review import review
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.lost_bets import lost_bets
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.solver import backward_pass
from emerald_skulls.solver.column_pass import ColumnPass
from emerald_skulls.solver.results import Results, results_of
from tests.rules.shorthand import new_game, play

SMALL = {"prices": [0, 1], "pot": 12}
CHOICES_OF_CARDS = list(islice(combinations(load_rules().betting_cards, 4), 60))


@pytest.fixture
def work(monkeypatch):
    """The name of each costly step that is taken."""
    steps = []

    def count(owner, name):
        step = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: steps.append(name) or step(*args))

    count(backward_pass, "_solve")
    count(ColumnPass, "_solve")
    count(Results, "__init__")
    return steps


def first_move(level, **changes):
    return make_bot(level).choose(play(new_game(**SMALL | changes), "buy 3; roll 1 2 s"), 0)


def test_a_title_costs_no_work(work):
    move = first_move("master")
    work.clear()
    assert first_move("master", title="Friday", about="At the club") == move
    assert work == []


def test_a_pot_costs_no_fresh_start(work):
    first_move("expert", pot=100)
    work.clear()
    first_move("expert", pot=101)
    assert work == []


def test_a_choice_of_cards_shares_the_play_for_gears(work):
    first_move("expert")
    work.clear()
    first_move("expert", cards=["J1", "D2", "O3", "S4"])
    assert "_solve" not in work


def test_sixty_choices_of_cards_in_turn_are_each_worked_out_once(work):
    for _ in range(2):
        work.clear()
        for cards in CHOICES_OF_CARDS:
            first_move("master", cards=cards)
    assert work == []


@pytest.mark.parametrize(
    ("change", "differing"),
    [
        ({"title": "Friday", "pot": 9, "tie_break": "cubes"}, 0),
        ({"bets": {"mad_nargash": {"name": "Nargash"}}}, 0),
        ({"cards": ["S2", "S1", "S3", "S4"]}, 1),
        ({"bets": {"mad_nargash": {"pays": [9, 1]}}}, 1),
        ({"bets": {"empty_hands": {"when": {"picks": 1}}}}, 1),
        ({"same_bet_twice": not load_rules().same_bet_twice}, 1),
        ({"opposition": {"1": {"take": 19}}}, 1),
        ({"pay": {"low": [2] * 5}}, 2),
        ({"jackpots": {"grim_grin": {"gears": 99}}}, 2),
        ({"prices": [0, 2, 3, 6, 11]}, 2),
        ({"cube_supply": 3}, 2),
        ({"markers": 1}, 3),
    ],
)
def test_a_rule_changes_the_keys_of_what_it_affects(change, differing):
    ours, standard = load_rules(change), load_rules()
    keys = ["play_key", "pay_key", "turn_key"]
    assert [key for key in keys if getattr(ours, key) != getattr(standard, key)] == keys[:differing]


def test_no_cache_keeps_a_retitled_ruleset_alive():
    def use(title):
        rules = Ruleset.model_validate_json(load_rules(SMALL | {"title": title}).snapshot)
        bots = [make_bot(level, 1) for level in ("master", "expert", "casual")]
        review(play_out(Game(["Ada", "Bo", "Cy"], rules), bots, seed=1))
        lost_bets(rules, Position(3))
        return weakref.ref(rules)

    use("first")
    second = use("second")
    gc.collect()
    assert second() is None


def test_results_are_dropped_by_their_size_and_nothing_else_holds_them(monkeypatch):
    monkeypatch.setattr(Results, "nbytes", 7 << 20, raising=False)
    held = []
    for pay in range(20, 26):
        changes = {"bets": {"mad_nargash": {"pays": [pay]}}}
        first_move("master", **changes)
        held.append(weakref.ref(results_of(load_rules(SMALL | changes))))
    gc.collect()
    assert [results() is not None for results in held] == [False] * 4 + [True] * 2


def test_solved_stages_are_bounded_in_bytes(monkeypatch):
    shared = backward_pass.byte_cache(megabytes=1)
    monkeypatch.setattr(backward_pass, "_shared", shared)
    for cards in CHOICES_OF_CARDS:
        first_move("master", cards=cards, prices=[0, 1, 2, 3], pot=200, markers=0)
    parts = [part if isinstance(part, tuple) else [part] for part in shared.values()]
    assert 1 << 18 < sum(np.asarray(array).nbytes for part in parts for array in part) <= 1 << 20
