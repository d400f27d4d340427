import pytest

from emerald_skulls.rules.game import next_gambler
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.rules.shorthand import FREE_DICE, build, buy_for, choices, new_game, play

# Each side, left then right: its pays, turns that win it, and turns that only just lose it.
# A turn is its ending, with a + for each nose pick, and then its board.
CARDS = {
    "S1": {
        "pick_n_bust": ([10, 8, 5], "bust+ 4, bust++ 3", "bust 3, chicken+ 3"),
        "mad_nargash": ([8, 5, 3], "gem s5, double+ s1 s3 s5", "gem 1 s5, run s3 s3 s3"),
    },
    "S2": {
        "grim_grin": ([5, 3, 2], "run 1 2 s2", "run 1 2 3, run 1 2 4, chicken 1 2, double 1 2 5"),
        "emerald_skull": (
            [10, 8, 5],
            "double 1 2 s2 3 4 s4 5",
            "double 1 2 3 4 4 5, double 1 1 1 4 4 5, double 1 1 1 3 4 5, run 1 1 1 3 4 4",
        ),
    },
    "S3": {
        "busted_fowl": ([5, 3, 2], "bust 2, chicken 2", "gem 5, run 3 3 3, double 1 1 5"),
        "final_jewel": ([2, 1], "gem 5, double 1 1 5", "bust 2, chicken 2, run 3 3 3"),
    },
    "S4": {
        "empty_hands": ([2, 1], "run 3 3 3, double 1 1 5", "bust 2, chicken 2, gem 5"),
        "empty_n_shiny": ([5, 3, 2], "double 1 1 5", "bust 2, chicken 2, gem 5, run 3 3 3"),
    },
    "J1": {
        "wide_awake": ([12, 8, 5], "gem 4 s4 5, double 4 4 5", "gem 4 5, run 3 4 4"),
        "honest_goblin": ([12, 8, 5], "double 1 2 5", "double 1 2 s5, gem 1 5"),
    },
    "J2": {
        "bone_pile": ([10, 7, 4], "double s1 s2 s3 5", "double s1 s2 5, gem s1 s2 s5"),
        "one_note": ([12, 8, 5], "run 2 2 s2, run++ 3 3 3", "run 1 2 2, chicken 2 2"),
    },
    "J3": {
        "grand_tour": ([12, 8, 5], "chicken 1 2 3 4, gem 1 2 3 s4 5", "bust 1 2 3 4, gem 1 2 5"),
        "lucky_booger": ([10, 7, 4], "double+ 3 4 5", "double 3 4 5, gem+ 5"),
    },
    "J4": {
        "long_haul": (
            [8, 5, 3],
            "run 1 1 1 3 3 s3, double 1 1 1 1 1 1 5",
            "run 1 1 1 3 3, gem 1 1 1 1 1 5",
        ),
        "gold_tooth": (
            [10, 7, 4],
            "gem 1 s2 5, double 1 1 1 5, gem+ 1 1 5",
            "gem 1 5, gem 1 2 3 5, gem 1 2 4 5, chicken 1 2",
        ),
    },
    "D1": {
        "cyclops": ([4, 3, 2], "chicken 4, gem s4 5", "chicken 3, chicken 4 4, bust 4"),
        "stare_down": ([7, 5, 3], "chicken 4 s4, run 1 4 4", "chicken 4, bust 4 4"),
    },
    "D2": {
        "stuffy_nose": ([3, 2], "run 3 3 s3, gem 3 3 3 3 5", "chicken++ 3 3, bust 3 3 3"),
        "clean_nose": ([3, 2], "chicken 1, chicken+ 4", "chicken s3, bust 2"),
    },
    "D3": {
        "toothless": ([2, 1], "gem 5, run 3 3 3", "gem 1 5, gem s2 5, bust 4"),
        "big_bite": ([6, 4, 2], "chicken 1 2 s2, run 1 1 1 1", "run 1 2 3, bust 1 2 2"),
    },
    "D4": {
        "no_bones": ([6, 4, 2], "chicken 1, double 1 2 5", "gem 1 s5, bust 2"),
        "graveyard": ([3, 2], "chicken s1 s2 s3, run s3 s3 s3 s3", "gem s1 s5, bust s2 s2 s2"),
    },
    "O1": {
        "flat_bust": ([7, 4, 2], "bust 2", "chicken 2, gem 5, run 3 3 3, double 1 1 5"),
        "early_bird": ([2, 1], "chicken 2, gem 5", "bust 2, run 3 3 3, double 1 1 5"),
    },
    "O2": {
        "plain_run": ([5, 3, 2], "run 3 3 3", "bust 2, chicken 2, gem 5, double 1 1 5"),
        "plain_gem": ([3, 2], "gem 5", "bust 2, chicken 2, run 3 3 3, double 1 1 5"),
    },
    "O3": {
        "hard_fall": ([12, 8, 5], "bust 1 1 2 s2, bust 1 1 2 2 4", "bust+ 1 2 3, chicken 1 1 2 2"),
        "snatch": ([10, 7, 4], "gem 5, gem 1 5", "gem 1 1 5, chicken 1"),
    },
    "O4": {
        "black_eye": ([10, 7, 4], "bust s4, bust 4 4", "bust 3, chicken 4"),
        "all_or_nothing": ([3, 2], "bust 2, double 1 1 5", "chicken 2, gem 5, run 3 3 3"),
    },
}
SIDES = [(card, side) for card, sides in CARDS.items() for side in sides]


def its_set(card):
    return [card[0] + number for number in "1234"]


def paid_to_a_full_side(card, side, turn):
    ending, board = turn.split(maxsplit=1)
    ending, picks = ending.rstrip("+"), ending.count("+")
    game = buy_for(new_game(5, cards=its_set(card), prices=FREE_DICE), board, ending)
    gamblers = []
    for seat in range(1, 5):
        if f"bet {side}" in choices(game, seat):
            play(game, f"{seat} bet {side}")
            gamblers.append(seat)
    build(game, board, ending, picks)
    if game.phase == "cash":
        play(game, "cash standard")
    assert game.settlements[-1].outcome.picks == picks
    return [game.gears(seat) for seat in gamblers]


@pytest.mark.parametrize(("card", "side"), SIDES)
def test_a_won_bet_pays_each_slot(card, side):
    pays, winning, _ = CARDS[card][side]
    for turn in winning.split(","):
        assert paid_to_a_full_side(card, side, turn) == pays, turn


@pytest.mark.parametrize(("card", "side"), SIDES)
def test_a_lost_bet_costs_and_pays_nothing(card, side):
    pays, _, losing = CARDS[card][side]
    for turn in losing.split(","):
        assert paid_to_a_full_side(card, side, turn) == [0] * len(pays), turn


def test_there_are_sixteen_cards_each_with_a_left_and_a_right_side():
    cards = load_rules().betting_cards
    printed = {name: [card.left, card.right] for name, card in cards.items()}
    assert printed == {name: list(sides) for name, sides in CARDS.items()}


def test_the_cards_lie_in_the_order_chosen():
    game = new_game(cards=["O4", "S1", "D2", "J3"])
    assert game.rules.sides[::2] == ("black_eye", "pick_n_bust", "stuffy_nose", "grand_tour")


def test_bets_are_open_in_every_hold_and_only_then():
    game = play(new_game(), "buy 3; roll 3 3 3; place 3 3 0; buy 3; roll 5 1 1; place 5 1 0")
    script = "buy 3; roll 3 1 1; place 3 1 0; continue; roll 1 1; pick; roll 1 1 1; cube"
    assert not choices(game, 1)
    opened = [words.strip() for words in script.split(";") if choices(play(game, words), 1)]
    assert opened == ["buy 3", "continue", "pick", "cube"]


def test_a_gambler_has_two_markers_a_turn_and_gets_them_back():
    game = play(new_game(3), "buy 3; 2 bet grim_grin; roll 1 1 2; place 1 1 0; continue")
    assert not choices(play(game, "2 bet final_jewel"), 2)
    play(game, "roll 1 2; place 2 1 0; stop; buy 3")
    assert (game.markers(2), game.bets, len(choices(game, 2))) == (2, {}, 8)


def test_both_markers_on_one_side_take_two_payouts():
    game = play(new_game(), "buy 3; 1 bet busted_fowl; 1 bet busted_fowl")
    assert build(game, "2", "bust").purses[1] == (1, 1, 1, 5)


def test_a_switch_sends_a_players_markers_to_different_sides():
    game = play(new_game(3, same_bet_twice=False), "buy 3; 1 bet busted_fowl")
    assert choices(game, 2) - choices(game, 1) == {"bet busted_fowl"}


def test_at_relaxed_pace_goes_run_round_the_table_from_the_tumbler():
    game = play(new_game(4, first=2), "buy 3")
    assert [next_gambler(game, (), last) for last in (None, 3, 0, 1)] == [3, 0, 1, 3]


def test_whoever_has_passed_or_has_no_bet_is_skipped():
    game = play(new_game(4), "buy 3; 1 bet grim_grin; 1 bet grim_grin")
    assert next_gambler(game, {2}) == 3
    assert next_gambler(game, {2}, last=3) == 3
    assert next_gambler(game, {2, 3}) is None
