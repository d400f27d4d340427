import pytest

from emerald_skulls.rules.settlement import OPPOSITION
from tests.rules.shorthand import build, choices, new_game, play

OPPOSITION_CARDS = {
    1: (3, "3L 3R 4L 4R"),
    2: (4, "1L 3L 3L 4L"),
    3: (3, "1R 1R 3R 3R"),
    4: (4, "2L 4L 4L 4R"),
    5: (3, "2R 3R 4R 4R"),
    6: (4, "1L 1L 3L 3R"),
    7: (3, "1R 2L 3L 4R"),
    8: (5, "1R 2L 2R 1L"),
    9: (2, "3R 3R 4L 4L"),
    10: (2, "1R 3L 3R 4R"),
}
SPOTS = ["1L", "1R", "2L", "2R", "3L", "3R", "4L", "4R"]


@pytest.mark.parametrize("card", OPPOSITION_CARDS)
def test_the_opposition_bets_and_takes_what_its_card_shows(card):
    take, markers = OPPOSITION_CARDS[card]
    game = play(new_game(1, cards=["J4", "J3", "J2", "J1"]), f"buy 3; draw {card}")
    spot = dict(zip(game.rules.sides, SPOTS, strict=True))
    assert [spot[side] for side, slots in game.bets.items() for _ in slots] == markers.split()
    assert build(game, "2", "bust").summary()["opposition"] == take


def test_no_card_comes_again_until_all_ten_have_been_drawn():
    game = new_game(1, pot=1000)
    for card in [*range(1, 11), *range(1, 11)]:
        assert choices(play(game, "buy 3")) == {f"draw {later}" for later in range(card, 11)}
        build(play(game, f"draw {card}"), "2", "bust")


def test_the_solo_player_is_always_the_tumbler_and_never_bets():
    game = play(new_game(1), "buy 3; draw 1")
    assert choices(game) == {"roll"}
    assert build(game, "2", "bust").tumbler == 0


def test_a_marker_that_finds_its_side_full_is_dropped():
    game = new_game(1, opposition={"1": {"markers": ["3R", "3R", "3R"]}})
    assert play(game, "buy 3; draw 1").bets == {"final_jewel": (OPPOSITION, OPPOSITION)}


def test_the_take_is_paid_last():
    game = build(play(new_game(1, pot=11), "buy 3; draw 2"), "4", "chicken")
    paid = [(payment.why, payment.gears) for payment in game.settlements[-1].payments]
    assert paid == [("payout", 2), ("bet", 5), ("bet", 3), ("take", 1)]


@pytest.mark.parametrize(("pot", "winners"), [(5, [0]), (6, []), (7, [])])
def test_only_a_score_above_the_oppositions_is_a_win(pot, winners):
    game = build(play(new_game(1, pot=pot), "buy 3; draw 8"), "5", "gem")
    assert (game.over, game.summary()["winners"]) == (True, winners)
