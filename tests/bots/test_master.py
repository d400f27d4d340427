import numpy as np
import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation.cube_values import worth_under
from emerald_skulls.evaluation.tumbler_style import tumblers_style
from emerald_skulls.evaluation.win_chance import Scores, win_chances
from emerald_skulls.evaluation.win_objective import Race
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.coach.positions import BOTH_EYES, a_stop_from_winning, both_eyes
from tests.rules.shorthand import new_game, play, whole_turn


def answers(game, seat):
    """Of `expert`, and of `master`."""
    moves = (make_bot(level).choose(game, seat) for level in ("expert", "master"))
    return tuple(move and (move.on or move.do) for move in moves)


def test_ahead_it_gives_up_gears_to_end_the_game():
    assert answers(a_stop_from_winning(), 0) == ("continue", "stop")


def test_behind_it_takes_the_risk_that_can_still_win():
    # Seat 1 has 7. Stopping leaves 4 of the pot of 8 to it, and the double takes all.
    game = whole_turn(new_game(first=1, cube_supply=0, pot=15), "1 1 4", "run")
    assert answers(play(game, BOTH_EYES), 0) == ("stop", "continue")


def test_it_minds_what_the_markers_would_pay_its_rival():
    # Stopping pays it 4. Going on averages 5, but a double would pay the rival 50 of the pot.
    game = new_game(cube_supply=0, bets={"empty_n_shiny": {"pays": [30, 20]}})
    play(game, "buy 3; 1 bet empty_n_shiny; 1 bet empty_n_shiny; roll 4 4 1; place 4 2 0")
    assert answers(game, 0) == ("continue", "stop")


def test_it_keeps_its_markers_early_and_places_them_before_the_last_roll():
    assert make_bot("master").choose(play(new_game(), "buy 3"), 1) is None
    game = play(both_eyes(), "continue")
    for _ in range(2):
        game.play(make_bot("master").choose(game, 1))
    assert game.bets.keys() <= {"busted_fowl", "empty_n_shiny"}


@pytest.mark.parametrize("same_bet_twice", [True, False])
def test_the_sides_that_it_plans_with_are_the_legal_ones(same_bet_twice):
    game = new_game(5, same_bet_twice=same_bet_twice)
    runner, bot = Runner(game, seed=1, max_turns=20), make_bot("random", 1)
    while (seat := runner.seat) is not None:
        if game.phase == "hold":
            assert Race.of(game).open_sides(seat) == [bet.on for bet in game.legal_moves(seat)]
        runner.answer(bot.choose(game, seat))


@pytest.mark.parametrize(
    ("level", "style"), [("master", "to win"), ("expert", "for gears"), ("casual", "thrifty")]
)
def test_it_reads_a_tumblers_style_from_their_last_turns(level, style):
    def read_after_four_turns(seed):
        bots = [make_bot(level, seed), make_bot("expert")]
        game = play_out(Game(["them", "us"], {"pot": 160}), bots, seed, max_turns=4)
        return tumblers_style(play(game, "buy 3"))

    styles = [read_after_four_turns(seed) for seed in range(12)]
    assert max(set(styles), key=styles.count) == style


@pytest.mark.parametrize("ruleset", ["standard", "literal"])
@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize("pot_each", [40, 120, 1000])
def test_with_turns_to_come_every_cube_raises_the_chance_to_win(ruleset, players, pot_each):
    cubes = np.zeros((players, 5), int)
    cubes[-1] = range(5)
    scores = Scores(np.full_like(cubes, 20), cubes, np.full(5, pot_each * players))
    assert all(np.diff(win_chances(worth_under(load_rules(ruleset)), scores)[-1]) > 0)


@pytest.mark.parametrize(("ruleset", "games"), [("standard", 40), ("literal", 20)])
def test_it_wins_most_games_against_expert(ruleset, games):
    def wins(seed):
        bots = [make_bot("master"), make_bot("expert")]
        game = play_out(new_game(first=seed % 2, extends=ruleset), bots, seed)
        return game.summary()["winners"] == [0]

    assert sum(map(wins, range(games))) >= 0.6 * games


@pytest.mark.parametrize("players", [2, 5])
def test_masters_finish_a_game_though_those_behind_want_it_to_go_on(players):
    assert play_out(new_game(players), [make_bot("master")] * players, 1, max_turns=100).over
