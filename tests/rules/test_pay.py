import pytest

from emerald_skulls.rules.payouts import payouts
from emerald_skulls.rules.purse import fewest_tokens, receive, spend
from emerald_skulls.rules.standings import result
from tests.rules.shorthand import FREE_DICE, build, choices, new_game, play, whole_turn

TOKENS = (1, 5, 10)


def options(board, ending):
    game = whole_turn(new_game(prices=FREE_DICE), board, ending)
    outcome = game.outcome or game.settlements[-1].outcome
    return {name: (gears, cubes) for name, gears, cubes in payouts(game.rules, outcome)}


@pytest.mark.parametrize(
    ("board", "ending", "gears", "cubes"),
    [
        ("1", "chicken", 1, 0),
        ("2", "chicken", 1, 0),
        ("3", "chicken", 0, 1),
        ("4", "chicken", 2, 0),
        ("5", "gem", 3, 0),
        ("1 1 1", "run", 3, 0),
        ("2 2 2", "run", 6, 0),
        ("3 3 3", "run", 0, 3),
        ("3 4 4", "run", 10, 1),
        ("3 3 5", "double", 5, 2),
    ],
)
def test_each_level_pays_its_low_or_high_rate(board, ending, gears, cubes):
    assert options(board, ending)["standard"] == (gears, cubes)


@pytest.mark.parametrize(
    ("board", "ending", "gears", "cubes"),
    [
        ("1 s2 s3 s4", "chicken", 1, 0),
        ("1 s2 s3 s4", "run", 1, 0),
        ("1 s2 s3 s4 s5", "gem", 7, 1),
        ("1 s2 s3 s4 s5", "double", 13, 1),
    ],
)
def test_skulls_score_only_when_the_gem_is_reached(board, ending, gears, cubes):
    assert options(board, ending) == {"standard": (gears, cubes)}


def test_a_bust_pays_nothing():
    game = whole_turn(new_game(prices=FREE_DICE), "1 3 4", "bust")
    assert (game.gears(0), game.cubes[0], game.pot) == (0, 0, 80)


@pytest.mark.parametrize(
    ("board", "ending", "jackpots"),
    [
        ("s5", "gem", {"mad_nargash": 5}),
        ("s1 s3 s5", "double", {"mad_nargash": 15}),
        ("s1 s3 5", "double", {}),
        ("s3 s3 s3", "run", {}),
        ("1 2 2 s2", "run", {"grim_grin": 9}),
        ("s1 s1 s1", "run", {"grim_grin": 0}),
        ("1 2 2", "chicken", {}),
        ("1 2 s2 3 4 s4 5", "double", {"emerald_skull": 30}),
        ("s1 s1 s1 s3 s4 s4 s5", "double", {"mad_nargash": 35, "emerald_skull": 30}),
        ("1 2 3 3 4 4 5", "double", {}),
    ],
)
def test_some_boards_qualify_for_jackpots(board, ending, jackpots):
    offered = options(board, ending)
    del offered["standard"]
    assert offered == {name: (gears, 0) for name, gears in jackpots.items()}


@pytest.mark.parametrize(("payout", "gears", "cubes"), [("standard", 5, 2), ("mad_nargash", 15, 0)])
def test_a_jackpot_replaces_the_whole_payout_if_the_tumbler_chooses_it(payout, gears, cubes):
    game = whole_turn(new_game(), "s3 s3 s5", "double")
    assert choices(game) == {"cash standard", "cash mad_nargash"}
    play(game, f"cash {payout}")
    assert (game.gears(0), game.cubes[0]) == (gears, cubes)


def test_cubes_come_as_far_as_the_supply_lasts():
    game = new_game(4, prices=FREE_DICE)
    for _ in game.seats:
        whole_turn(game, "3 3 3 3 3 3 3", "run")
    assert (game.cubes, game.supply) == ([7, 7, 7, 3], 0)


@pytest.mark.parametrize(
    ("pot", "gears"),
    [(4, [4, 0, 0]), (8, [7, 0, 1]), (10, [7, 1, 2]), (12, [7, 3, 2]), (19, [7, 3, 7])],
)
def test_the_pot_pays_the_tumbler_then_cards_sides_and_slots_in_order(pot, gears):
    game = play(new_game(3, pot=pot), "buy 3; 2 bet empty_n_shiny; 1 bet empty_hands")
    build(play(game, "2 bet final_jewel; 1 bet final_jewel"), "1 1 5", "double")
    assert game.summary()["gears"] == gears
    assert game.over == (pot <= 17)


def test_an_empty_pot_ends_the_game_but_cuts_no_cubes():
    game = whole_turn(new_game(pot=1), "3 4 4", "run")
    summary = {"over": True, "pot": 0, "gears": [1, 0], "cubes": [1, 0], "winners": [0]}
    assert (game.summary(), game.legal_moves()) == (summary, [])


def test_a_payment_arrives_in_the_fewest_tokens():
    assert fewest_tokens(17, TOKENS) == (1, 1, 5, 10)


def test_a_purse_is_never_tidied_up():
    assert receive((1, 1, 1, 5), 7, TOKENS) == (1, 1, 1, 1, 1, 5, 5)


@pytest.mark.parametrize(
    ("purse", "price", "left"),
    [((1, 5, 10), 1, (5, 10)), ((1, 5, 10), 3, (1, 1, 1, 10)), ((1, 10), 6, (5,)), ((5,), 0, (5,))],
)
def test_the_smallest_tokens_are_spent_first(purse, price, left):
    assert spend(purse, price, TOKENS) == left


def finished(*turns, **rules):
    game = new_game(prices=FREE_DICE, **rules)
    for board in turns:
        whole_turn(game, board, "chicken")
    assert game.over
    return result(game)


def test_the_most_gears_win():
    assert finished("1", "4", pot=3) == ((1,), None)


def test_the_highest_single_token_breaks_a_tie():
    assert finished("4", "1 4 4", "1 4", pot=10) == ((1,), "token")


def test_players_with_the_same_highest_token_share_the_win():
    assert finished("3 4", "4", pot=4) == ((0, 1), "shared")


def test_the_other_tie_break_goes_by_cubes_and_then_by_the_latest_turn():
    assert finished("3 4", "4", pot=4, tie_break="cubes") == ((0,), "cubes")
    assert finished("4", "4", pot=4, tie_break="cubes") == ((1,), "recent")
    assert finished("4", "4", pot=4, tie_break="cubes", first=1) == ((0,), "recent")


def test_tied_players_who_never_began_a_turn_share_the_win():
    game = new_game(3, pot=4, tie_break="cubes", cards=["S4", "D3", "S1", "S2"])
    build(play(game, "buy 3; 1 bet empty_hands; 2 bet toothless"), "s3 s3 s3", "run")
    assert result(game) == ((1, 2), "shared")
