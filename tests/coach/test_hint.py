from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.coach.hint import hint
from emerald_skulls.evaluation.solo.par import par
from emerald_skulls.evaluation.solo.score_objective import SCORE
from emerald_skulls.evaluation.turn_context import TurnContext
from emerald_skulls.solver.moment import Moment
from tests.coach.positions import a_stop_from_winning, both_eyes
from tests.rules.house_rules import rulesets, seeded
from tests.rules.shorthand import build, everything, new_game, play, whole_turn


def by_name(found):
    """The options, best first, under the side that they bet on or else what they do."""
    return {each["command"].get("on", each["command"]["do"]): each for each in found["options"]}


def test_each_choice_has_its_gears_and_its_risk_of_a_bust():
    found = hint(both_eyes(), 0)
    figures = [(name, each["gears"], each["bust"]) for name, each in by_name(found).items()]
    assert figures == [("continue", pytest.approx(5), pytest.approx(2 / 3)), ("stop", 4, 0)]
    assert found["why"] == {
        "en": "Going on risks a bust (67%), yet averages 5 gears against 4 for stopping.",
        "zh": "「继续」虽有 67% 的概率爆掉，平均仍能得 5 个齿轮，「退缩」只有 4 个。",
    }


@pytest.mark.parametrize("rules", [{"pot": 9}, {"pay": {"high": [1, 2, 0, 3, 3]}}])
def test_a_low_pot_or_a_house_rule_that_cuts_the_double_to_nine_makes_stopping_best(rules):
    found = hint(both_eyes(**rules), 0)
    assert [each["worth"] for each in found["options"]] == pytest.approx([4, 3])
    assert found["why"]["en"] == (
        "Stopping banks 4 gears, while going on busts 67% of the time and averages 3."
    )


def test_a_gambler_gets_each_bets_chance_and_worth():
    options = by_name(hint(play(both_eyes(), "continue"), 1))
    passing = options.pop("pass")
    assert {side: (each["chance"], each["gears"]) for side, each in options.items()} == {
        "busted_fowl": pytest.approx((2 / 3, 10 / 3)),
        "empty_n_shiny": pytest.approx((1 / 3, 5 / 3)),
        "empty_hands": pytest.approx((1 / 3, 2 / 3)),
        "final_jewel": pytest.approx((1 / 3, 2 / 3)),
        **dict.fromkeys(("pick_n_bust", "mad_nargash", "grim_grin", "emerald_skull"), (0, 0)),
    }
    assert next(iter(options)) == "busted_fowl"
    assert passing["worth"] == pytest.approx(0)


def test_a_bet_is_worth_only_the_slot_that_is_left():
    game = play(both_eyes(players=3), "continue; 2 bet busted_fowl; 2 bet busted_fowl")
    options = by_name(hint(game, 1))
    assert (options["busted_fowl"]["pays"], options["busted_fowl"]["gears"]) == (
        2,
        pytest.approx(4 / 3),
    )
    assert next(iter(options)) == "empty_n_shiny"


def test_a_hint_points_to_the_move_that_wins_though_another_takes_more_gears():
    found = hint(a_stop_from_winning(), 0)
    assert list(by_name(found)) == ["continue", "stop"]
    assert found["to_win"]["option"] == 1
    assert "wins the game for certain" in found["to_win"]["why"]["en"]


def test_alone_a_choice_is_worth_the_final_score_so_the_first_is_worth_par():
    game = new_game(1)
    found = hint(game, 0)
    assert found["measure"] == "final_score"
    assert found["options"][0]["worth"] == pytest.approx(par(game.rules), abs=0.01)


def test_alone_a_buy_is_worth_the_mean_of_the_cards_and_is_forecast_by_the_most_average():
    game = play(new_game(1), "buy 3; draw 1")
    build(game, "1 4 4", "run")
    options = hint(game, 0)["options"]
    assert len(options) > 1
    for option in options:
        ahead = {}
        for card in range(2, 11):
            drawn = play(game.copy(), f"buy {option['command']['dice']}; draw {card}")
            solution = SCORE.solution(TurnContext.of(drawn))
            ahead[solution.value(Moment.of(drawn))] = solution.odds(Moment.of(drawn))
        assert option["worth"] == pytest.approx(fmean(ahead), abs=1e-4)
        typical = ahead[min(ahead, key=lambda score: abs(score - option["worth"]))]
        paid = np.minimum(typical.results.gears, drawn.pot)
        assert option["gears"] == pytest.approx(typical.by_result @ paid, abs=0.01)
        assert option["bust"] == pytest.approx(typical.endings()["bust"], abs=0.01)


def test_a_buy_is_worth_its_turn_less_its_price():
    def worths(price):
        game = whole_turn(new_game(cube_supply=0, pot=500, prices=[0, price]), "1 4 4", "run")
        options = hint(whole_turn(game, "4", "bust"), 0)["options"]
        return {each["command"]["dice"]: each["worth"] for each in options}

    cheap, dear = worths(1), worths(6)
    assert (cheap[3] - dear[3], cheap[4] - dear[4]) == pytest.approx((0, 5))
    assert (list(cheap), list(dear)) == ([4, 3], [3, 4])


@seeded(6)
@given(rules=rulesets(), players=st.integers(1, 4), seed=st.integers(0, 1000))
def test_a_hint_lists_just_the_legal_choices_under_any_rules(rules, players, seed):
    game = Game(["someone"] * players, rules)
    runner, bot = Runner(game, seed, max_turns=3), make_bot("random", seed)
    while (seat := runner.seat) is not None:
        before, found = everything(game), hint(game, seat)
        listed = [each["command"] | {"seat": seat} for each in found["options"]]
        legal = [move.to_dict() for move in game.legal_moves(seat)]
        legal += [{"do": "pass", "seat": seat}] * (seat != game.tumbler)
        assert len(listed) == len(legal)
        assert all(command in legal for command in listed)
        assert everything(game) == before
        runner.answer(bot.choose(game, seat))
