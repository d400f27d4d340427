import subprocess
import sys
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game
from emerald_skulls.bots import LEVELS, make_bot
from emerald_skulls.bots.runner import Runner, play_out
from tests.rules.house_rules import rulesets, seeded
from tests.rules.shorthand import everything, new_game, play, read

SIMPLE_LEVELS = ("random", "casual")


def bot_game(levels, seed, **rules):
    bots = [make_bot(level, seed * 8 + seat) for seat, level in enumerate(levels)]
    return play_out(new_game(len(levels), seed % len(levels), **rules), bots, seed)


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=", ".join(LEVELS)):
        make_bot("runner")


def test_a_level_is_imported_only_when_it_is_asked_for():
    script = (
        "import sys; from emerald_skulls.bots import make_bot; make_bot('random');"
        "print({'numpy', 'emerald_skulls.bots.casual'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("level", LEVELS)
@seeded(20)
@given(rules=rulesets(), players=st.integers(1, 8), seed=st.integers(0, 1000))
def test_a_new_bot_answers_anywhere_under_any_rules_and_changes_nothing(
    level, rules, players, seed
):
    game = Game(["someone"] * players, rules)
    runner = Runner(game, seed, max_turns=8)
    while (seat := runner.seat) is not None:
        before = everything(game)
        move = make_bot(level, seed + len(game.moves)).choose(game, seat)
        assert everything(game) == before
        assert move in game.legal_moves(seat) or (move is None and seat != game.tumbler)
        runner.answer(move)


def test_the_same_seeds_give_the_same_game():
    first, again, other = (bot_game(SIMPLE_LEVELS, seed).moves for seed in (2, 2, 4))
    assert first == again != other


@pytest.mark.parametrize("ruleset", ["standard", "literal"])
@pytest.mark.parametrize("players", [1, 2, 8])
def test_casual_bots_finish_a_game(ruleset, players):
    assert bot_game(["casual"] * players, 1, extends=ruleset).over


def test_casual_averages_at_least_37_gears_in_solo():
    assert mean(bot_game(["casual"], seed).gears(0) for seed in range(2000)) >= 37


def test_casual_beats_random_four_times_in_five():
    wins = sum(bot_game(SIMPLE_LEVELS, seed).summary()["winners"] == [1] for seed in range(50))
    assert wins >= 40


def test_casual_follows_the_pay_table_of_the_house():
    for pay, answer in ([9, 1, 1, 1, 1], "place 1 1 0"), ([1, 1, 1, 1, 9], "place 5 1 0"):
        game = play(new_game(pay={"low": pay, "high": pay}), "buy 3; roll 1 2 5")
        assert make_bot("casual").choose(game, 0) == read(game, answer)


def test_casual_takes_the_better_payout():
    game = play(new_game(), "buy 3; roll 1 1 1; place 1 3 0")
    assert make_bot("casual").choose(game, 0).payout == "grim_grin"


def test_casual_bets_on_a_bust_that_looms():
    game = play(new_game(), "buy 3; roll 4 4 1; place 4 2 0; continue")
    bets = [make_bot("casual", seed).choose(game, 1) for seed in range(50)]
    sides = [bet.on for bet in bets if bet]
    assert sides.count("busted_fowl") > 25
    assert not {"pick_n_bust", "mad_nargash", "grim_grin", "emerald_skull"} & set(sides)
