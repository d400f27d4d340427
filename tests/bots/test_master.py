import pytest

from emerald_skulls.bots import make_bot, play_out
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


def test_it_keeps_its_markers_against_five_dice_and_places_them_before_the_last_roll():
    game = whole_turn(whole_turn(new_game(), "1 4 4", "run"), "4", "bust")
    assert make_bot("master").choose(play(game, "buy 5"), 1) is None
    game = play(both_eyes(), "continue")
    for _ in range(2):
        game.play(make_bot("master").choose(game, 1))
    assert game.bets.keys() <= {"busted_fowl", "empty_n_shiny"}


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
