"""A hint for the win names the real cause: with the cause taken away, the advice changes."""

import pytest

from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.coach.hint import hint
from emerald_skulls.coach.phrases import listed, win_percents
from emerald_skulls.evaluation import evaluate, win_chances
from tests.coach.positions import a_stop_from_winning, at_scores, both_eyes
from tests.rules.shorthand import new_game

EYES = "roll 4 4 1; place 4 2 0"
"""Stopping pays 4. Going on pays 15 one time in three."""
SPENT = "1 bet grim_grin; 1 bet grim_grin"
"""The rival's markers are where they can't win."""
FOWL = "1 bet busted_fowl; 1 bet busted_fowl"


def advice(gears, script, seat=0):
    """The best command's side, level or verb, and the reason in English."""
    found = hint(at_scores(gears, f"buy 3; {script}"), seat, "win_chance")
    command = found["options"][0]["command"]
    return command.get("on") or command.get("level") or command["do"], found["why"]["en"]


def test_a_rivals_marker_is_named_with_its_owner():
    assert advice((30, 20), f"{SPENT}; {EYES}")[0] == "stop"
    found = hint(at_scores((30, 20), f"buy 3; {FOWL}; {EYES}"), 0, "win_chance")
    assert found["why"] == {
        "en": "Going on wins 62%; stopping, 53%. The reason is the bet by P1 on Busted Fowl: "
        "it comes in 67% of the time this way, and 100% the other way.",
        "zh": "「继续」胜率 62%，「退缩」是 53%。关键是 P1 押的「非爆即怂」："
        "选前者，它只有 67% 的概率押中；选后者是 100%。",
    }


def test_of_two_markers_the_one_that_matters_is_named():
    best, why = advice((28, 30), "1 bet pick_n_bust; 1 bet busted_fowl; roll 3 3 1; place 3 2 0")
    assert best == "continue"
    assert "on Busted Fowl" in why


@pytest.mark.parametrize("bets", ["1 bet busted_fowl", FOWL])
def test_a_marker_that_turns_the_advice_is_named_though_the_gears_agree(bets):
    assert advice((30, 30), EYES)[0] == "stop"
    best, why = advice((30, 30), f"{bets}; {EYES}")
    assert best == "continue"
    assert "The reason is the bet by P1 on Busted Fowl" in why


def test_a_bet_that_a_rival_could_still_make():
    one_eye = "roll 4 s 1; place 4 1 1"
    best, why = advice((0, 0), one_eye)
    assert best == "stop"
    assert "the markers still held by P1" in why

    best, why = advice((0, 0), f"{SPENT}; {one_eye}")
    assert best == "continue"
    assert why.endswith("The first risks a bust (67%), yet averages 5 gears against 2.")


def test_the_cubes():
    best, why = advice((0, 0), f"{SPENT}; roll 3 4 1")
    assert best == 3
    assert why.endswith("the cubes for later turns: 1.2 on average, against 0.4.")


def test_a_leader_plays_safe_where_the_one_behind_takes_the_risk():
    best, why = advice((30, 20), f"{SPENT}; {EYES}")
    assert (best, advice((20, 30), f"{SPENT}; {EYES}")[0]) == ("stop", "continue")
    assert "the safer way to a lead of about 14 gears" in why


def test_the_one_behind_gives_up_gears_for_the_risk():
    best, why = advice((5, 30), f"{SPENT}; roll 4 5 1")
    assert best == 4
    assert "about 20 gears behind" in why
    assert why.endswith("averages 3.7 gears against 5.")


def test_a_lead_that_cannot_be_caught():
    # Both eyes and a last die that lands pay 15, which takes 27 gears past half of the 80.
    best, why = advice((27, 25), f"{SPENT}; roll 4 4 1")
    assert best == 4
    assert why.endswith("The first gets there this turn 33% of the time, against 0%.")
    assert "half" not in advice((20, 25), f"{SPENT}; roll 4 4 1")[1]


def test_the_pot_running_out():
    assert advice((38, 38), f"{SPENT}; {EYES}")[1] == (
        "Stopping wins 100%; going on, 34%. The pot is running out: this turn ends the game with "
        "a win 100% of the time, against 33%."
    )
    best, why = advice((30, 39), f"{FOWL}; {EYES}")
    assert best == "continue"
    assert "ends the game with a loss 100% of the time" in why


def test_a_gambler_waits_while_the_tumbler_can_steer_clear():
    best, why = advice((5, 30), "", seat=1)
    assert best == "pass"
    assert "steer clear of so early a marker: the bet comes in 56% of the time without it" in why


def test_a_gambler_bets_to_push_the_tumbler_off_the_best_line():
    best, why = advice((15, 36), "roll s 1 1; place 1 0 1; continue", seat=1)
    assert best == "final_jewel"
    assert why.endswith("the tumbler must give up gears, and averages 1.8 instead of 4.7.")


def test_a_gambler_bets_at_the_last_hold():
    assert advice((0, 0), f"{EYES}; continue", seat=1)[1] == (
        "Betting on Busted Fowl wins 61%; passing, 44%. The bet comes in 67% of the time and "
        "averages 3.3 gears, and a marker left in the hand wins nothing."
    )


@pytest.mark.parametrize(
    ("gears", "start"),
    [
        ((0, 0), "There is next to nothing between going on and stopping: the chance is 56%"),
        ((45, 0), "The game is as good as won"),
        ((0, 45), "The game is as good as lost"),
    ],
)
def test_equal_chances_are_not_set_against_each_other(gears, start):
    assert advice(gears, f"{SPENT}; {EYES}")[1].startswith(start)


@pytest.mark.parametrize(
    ("chances", "written"),
    [
        ((0.61, 0.54), ("61%", "54%")),
        ((0.614, 0.611), ("61.4%", "61.1%")),
        ((0.9999999, 0.997), ("100%", "99.7%")),
        ((0.003, 0.0001), ("0.3%", "<0.1%")),
    ],
)
def test_two_chances_are_written_so_that_they_differ(chances, written):
    assert win_percents(*chances) == written


def test_several_rivals_are_listed():
    assert listed(["Al", "Bo", "Cy"]) == {"en": "Al, Bo and Cy", "zh": "Al、Bo和Cy"}


@pytest.mark.parametrize(
    ("players", "pot", "solved"), [(2, 40, True), (2, 15, False), (3, 20, False)]
)
def test_every_hint_of_a_game_lists_the_evaluation(players, pot, solved):
    game, bot = new_game(players, pot=pot), make_bot("casual", 1)
    runner = Runner(game, seed=1, max_turns=4)
    while (seat := runner.seat) is not None:
        found = hint(game, seat, "win_chance")
        worths = [option["worth"] for option in found["options"]]
        assert worths == [option.win_chance for option in evaluate(game, seat)]
        assert (found["measure"], found["solved"], found["to_win"]) == ("win_chance", solved, None)
        assert ("It is solved" in found["yardstick"]["en"]) == solved
        runner.answer(bot.choose(game, seat))


def test_a_cube_is_worth_what_it_adds_to_the_chance():
    game = new_game()
    assert win_chances(game)[0] + hint(game, 0, "win_chance")["cube_worth"] == pytest.approx(
        0.703, abs=0.002
    )


def test_solo_keeps_the_final_score():
    assert hint(new_game(1), 0, "win_chance") == hint(new_game(1), 0)


def test_an_unknown_measure_is_refused():
    with pytest.raises(ValueError, match="there is no measure 'luck'; choose win_chance or gears"):
        hint(both_eyes(), 0, "luck")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(
    ("rules", "word"),
    [
        ({"cube_supply": 0}, "cube"),
        ({"pay": {"cubes": [0] * 5}}, "cube"),
        ({"markers": 0}, "marker"),
    ],
)
def test_a_hint_is_silent_on_pieces_that_the_rules_lack(players, rules, word):
    found = hint(new_game(players, pot=8, **rules), 0)
    assert word not in found["yardstick"]["en"].lower()
    assert ("Cubes" in found["yardstick"]["en"]) == (word != "cube")


def test_a_cube_that_nobody_can_get_is_worth_nothing():
    assert hint(new_game(pot=8, pay={"cubes": [0] * 5}), 0, "win_chance")["cube_worth"] == 0


def test_an_estimate_says_about_unless_the_win_is_as_good_as_certain():
    assert hint(both_eyes(3), 0, "win_chance")["why"]["en"].count(" wins about ") == 1
    certain = hint(a_stop_from_winning(), 0, "win_chance")["why"]["en"]
    assert certain.startswith("Stopping wins 100%; going on, ")
