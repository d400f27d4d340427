"""The tables are right: by plain recursion, and by an independent solver."""

import numpy as np
import pytest

from emerald_skulls import Game, Move
from emerald_skulls.evaluation.two_player.table import (
    load_table,
    table_path,
)
from emerald_skulls.evaluation.two_player.value_iteration import solve
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.graph_builder import rolls

TINY = {
    "pot": 7,
    "cube_supply": 1,
    "markers": 1,
    "prices": [0],
    "faces": [1, 1, 3, 3, 3, 5],
    "jackpots": {"emerald_skull": False},
    "bets": {"emerald_skull": False},
    "betting_cards": {"S2": False},
    "cards": ["S1", "S3", "S4", "O1"],
}


def solved(rules):
    return solve(rules, cores=2, report=lambda progress: None)


def by_recursion(rules, table, gears, cubes):
    """Seat 0's chance over one turn of the real engine, with the table's chances after it."""
    known = {}

    def after(game, move):
        game = game.copy()
        game.play(move)
        if game.over:
            return (1 + np.sign(game.gears(0) - game.gears(1))) / 2
        if game.tumbler == 1:
            return 1 - table.before_the_buy(game.gears(1), game.gears(0), *game.cubes[::-1])
        return chance(game)

    def chance(game):
        if game.phase != "hold":
            return max(after(game, move) for move in game.legal_moves(0))
        key = game.pot, game.position, frozenset(game.bets.items())
        if key not in known:
            rolled = sum(
                share * after(game, Move(0, "roll", faces=faces))
                for faces, share in rolls(rules, game.position.hand)
            )
            known[key] = min([rolled, *(after(game, bet) for bet in game.legal_moves(1))])
        return known[key]

    game = Game(["a", "b"], rules)
    game.pot -= sum(gears)
    game.purses, game.cubes = [(1,) * each for each in gears], list(cubes)
    game.position = Position(0, cubes[0])
    return chance(game)


@pytest.mark.parametrize("changes", [{}, {"pot": 8, "markers": 2, "same_bet_twice": False}])
def test_a_tiny_game_agrees_with_plain_recursion_over_the_engine(changes):
    rules = load_rules(TINY | changes)
    table = solved(rules)
    for gears, cubes in [((0, 0), (0, 0)), ((1, 3), (1, 0)), ((2, 1), (0, 1))]:
        expected = by_recursion(rules, table, gears, cubes)
        assert 0.01 < expected < 1
        assert table.chances[*gears, *cubes] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("pot", "cubes", "expected"), [(9, 1, 0.879690), (15, 3, 0.624457)])
def test_small_games_agree_with_an_independent_solver(pot, cubes, expected):
    rules = load_rules({"pot": pot, "cube_supply": cubes})
    assert solved(rules).chances[0, 0, 0, 0] == pytest.approx(expected, abs=1e-5)


def test_a_table_fits_other_words_but_no_other_numbers(small_game):
    assert load_table(load_rules(small_game)).chances[0, 0, 0, 0] == pytest.approx(
        0.607791, abs=1e-5
    )
    assert load_table(load_rules(small_game | {"title": "Ours"})) is not None
    for changes in ({"pot": 22}, {"cube_supply": 7}, {"bets": {"final_jewel": {"pays": [3, 1]}}}):
        assert load_table(load_rules(small_game | changes)) is None


def test_an_interrupted_run_goes_on_where_it_stopped_to_the_same_table():
    rules, whole, resumed = load_rules(TINY), [], []
    expected = solve(rules, 1, whole.append)

    def interrupt(progress):
        resumed.append(progress)
        if len(resumed) == 10:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(rules, 2, interrupt)
    assert np.array_equal(solve(rules, 2, resumed.append).chances, expected.chances)
    assert resumed == whole


def test_damaged_files_count_as_missing():
    rules = load_rules(TINY)
    for path in (table_path(rules), table_path(rules).with_suffix(".checkpoint")):
        path.write_bytes(b"PK damaged")
    assert load_table(rules) is None
    assert np.array_equal(solved(rules).chances, load_table(rules).chances)
