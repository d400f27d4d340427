from collections import Counter
from functools import partial

import pytest

from emerald_skulls.bots import make_bot
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.simulation.figures import figures, mean_interval, rate_interval
from emerald_skulls.simulation.match import Entrant, Match
from emerald_skulls.simulation.tally import Tally
from tests.rules.shorthand import new_game, play


def match_of(*levels, **options):
    entrants = tuple(Entrant(level, partial(make_bot, level)) for level in levels)
    return Match(entrants, load_rules(), seed=1, **options)


def figures_of(*games):
    tally = Tally()
    for game in games:
        tally.add_game(game)
    return figures(match_of(*["casual"] * len(games[0].players)), tally)


def test_the_bots_keep_their_seats_and_take_turns_to_start():
    match = match_of("random", "casual", "random", max_turns=1)
    games = [match.play(number) for number in range(4)]
    assert [game.first_tumbler for game in games] == [0, 1, 2, 0]
    assert {game.players for game in games} == {("random", "casual", "random")}
    assert games[0].moves != games[3].moves


def test_a_game_worked_by_hand_is_counted_in_every_report():
    game = new_game(first=1, pot=6)
    play(game, "buy 3; 0 bet final_jewel; 0 bet grim_grin; roll 5 1 1; place 5 1 0")
    play(game, "buy 3; 1 bet busted_fowl; roll 3 1 5; place 3 1 0; stop")
    found = figures_of(game)
    assert (found["wins"], found["by_place"]["wins"]) == ([0, 1], [1, 0])
    assert found["mean_gears"] == [2, 4]
    assert (found["turns"], found["length"]["mean"]) == (2, 2)
    assert found["endings"] == {"bust": 0, "chicken": 1, "gem": 1, "run": 0, "double": 0}
    assert found["payouts"]["standard"] == 2
    assert found["bets"]["final_jewel"] == {"came_true": 1, "taken": 1, "won": 1, "paid": 2}
    assert found["bets"]["grim_grin"] == {"came_true": 0, "taken": 1, "won": 0, "paid": 0}
    # The pot had one gear left of the five that were due.
    assert found["bets"]["busted_fowl"]["paid"] == 1


def test_a_shared_win_is_split():
    game = play(new_game(3, pot=6), "; ".join(["buy 3; roll 5 1 1; place 5 1 0"] * 2))
    assert figures_of(game)["wins"] == [0.5, 0.5, 0]


def test_a_game_that_was_cut_off_has_no_winner_and_no_length():
    found = figures_of(play(new_game(), "buy 3; roll 5 1 1; place 5 1 0"))
    assert (found["games"], found["cut_off"], found["wins"]) == (1, 1, [0, 0])
    assert (found["mean_gears"], found["length"]["mean"]) == ([3, 0], None)


def test_no_games_give_no_estimates():
    found = figures(match_of("casual"), Tally())
    assert found["win_rate"] == found["win_rate_interval"] == found["mean_gears"] == [None]


def test_the_intervals_are_those_of_the_textbook():
    assert rate_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert mean_interval(Counter({1: 50, 3: 50})) == pytest.approx((1.803, 2.197), abs=1e-3)
