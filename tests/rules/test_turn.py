import pytest

from tests.rules.shorthand import FREE_DICE, choices, new_game, play, whole_turn

BUST = "buy 3; roll 4 1 1; place 4 1 0; continue; roll 1 1;"
THREE_CUBES = "buy 3; roll 3 3 3; place 3 3 0;"
FIFTEEN_GEARS = "buy 3; roll 4 4 1; place 4 2 0; continue; roll 5; place 5 1 0;"


@pytest.mark.parametrize(
    ("ruleset", "pots"),
    [
        ("standard", [80, 80, 120, 160, 200, 240, 280, 320]),
        ("literal", [240, 240, 240, 240, 240, 240, 280, 320]),
    ],
)
def test_the_pot_goes_by_the_number_of_players(ruleset, pots):
    assert [new_game(players, extends=ruleset).pot for players in range(1, 9)] == pots


def test_everyone_starts_with_two_markers_and_nothing_else():
    game = new_game(3, first=2)
    assert [game.markers(seat) for seat in game.seats] == [2, 2, 2]
    assert (game.tumbler, game.supply) == (2, 24)
    assert game.summary() == {
        "over": False,
        "pot": 120,
        "gears": [0, 0, 0],
        "cubes": [0, 0, 0],
        "winners": [],
    }


@pytest.mark.parametrize(("dice", "price"), [(3, 0), (4, 1), (5, 3), (6, 6), (7, 10)])
def test_the_price_of_the_dice_goes_into_the_pot(dice, price):
    game = play(new_game(), f"{FIFTEEN_GEARS} {BUST} buy {dice}")
    assert (game.position.hand, game.gears(0), game.pot) == (dice, 15 - price, 65 + price)


def test_nobody_spends_gears_that_they_do_not_have():
    assert choices(new_game()) == {"buy 3"}
    game = play(new_game(), f"buy 3; roll 1 1 5; place 5 1 0; {BUST}")
    assert choices(game) == {"buy 3", "buy 4", "buy 5"}


def test_any_mix_of_matching_dice_and_skulls_may_be_placed():
    game = play(new_game(), "buy 3; roll 2 2 s")
    on_level_two = {"place 2 1 0", "place 2 2 0", "place 2 1 1", "place 2 2 1"}
    assert choices(game) == on_level_two | {f"place {level} 0 1" for level in range(1, 6)}


def test_dice_go_at_or_above_the_floor():
    game = play(new_game(prices=FREE_DICE), "buy 4; roll 2 1 1 1; place 2 1 0; continue")
    assert choices(play(game, "roll 1 2 4")) == {"place 2 1 0", "place 4 1 0"}


def test_the_eyes_hold_two_dice_and_the_gem_one():
    assert choices(play(new_game(), "buy 3; roll 4 4 4")) == {"place 4 1 0", "place 4 2 0"}
    assert choices(play(new_game(), "buy 3; roll 5 5 5")) == {"place 5 1 0"}
    game = play(new_game(), "buy 3; roll s 1 1; place 4 0 1; continue; roll 4 4")
    assert choices(game) == {"place 4 1 0"}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_teeth_and_nose_hold_any_number(level):
    game = play(new_game(prices=FREE_DICE), "buy 7; roll" + f" {level}" * 7)
    assert f"place {level} 7 0" in choices(game)


def test_without_skipping_a_placement_climbs_one_level_at_most():
    game = play(new_game(skip_levels=False), "buy 3; roll s 2 5")
    assert choices(game) == {"place 1 0 1"}
    assert choices(play(game, "place 1 0 1; continue; roll 2 3")) == {"place 2 1 0"}


def test_house_dice_may_have_two_skulls():
    game = play(new_game(faces=[1, 2, 3, 4, "skull", "skull"]), "buy 3; roll s s 1")
    assert "place 5 0 1" in choices(game)


def test_the_only_moment_to_stop_is_after_a_placement():
    game = play(new_game(), "buy 3")
    assert choices(game) == {"roll"}
    assert "stop" not in choices(play(game, "roll 1 2 3"))
    assert choices(play(game, "place 1 1 0")) == {"continue", "stop"}
    assert choices(play(game, "continue")) == {"roll"}


def test_a_dead_roll_without_cube_or_pick_busts_by_itself():
    game = play(new_game(), BUST)
    assert game.settlements[-1].outcome.ending == "bust"
    assert (game.moves[-1].do, game.tumbler, game.gears(0)) == ("roll", 1, 0)


def test_a_dead_roll_with_a_way_out_leaves_the_choice_to_the_tumbler():
    assert choices(play(new_game(), THREE_CUBES + BUST + BUST)) == {"cube", "bust"}
    game = play(new_game(), "buy 3; roll 3 1 1; place 3 1 0; continue; roll 1 2")
    assert choices(game) == {"pick", "bust"}


def test_a_cube_returns_to_the_supply_and_brings_a_die_even_after_a_live_roll():
    game = play(new_game(), f"{THREE_CUBES} {BUST} buy 3; roll 1 2 3; cube")
    assert (game.phase, game.position.hand, game.cubes[0], game.supply) == ("hold", 4, 2, 22)


def test_a_cube_brings_no_eighth_die():
    game = play(new_game(prices=FREE_DICE), f"{THREE_CUBES} {BUST} buy 7; roll 1 1 1 1 2 2 2")
    play(game, "place 1 4 0; continue; roll 1 1 1; cube")
    assert (game.position.hand, game.cubes[0]) == (3, 2)


def test_a_pick_returns_a_three_costs_a_marker_and_leaves_the_floor():
    game = play(new_game(), "buy 3; roll 3 1 1; place 3 1 0; continue; roll 4 5; pick")
    position = game.position
    assert (game.phase, position.hand, position.floor, position.board.placed) == ("hold", 3, 3, 0)
    assert game.markers(0) == 1


def test_the_nose_may_be_picked_from_the_eyes():
    game = play(new_game(), "buy 3; roll 3 1 1; place 3 1 0; continue; roll 4 1; place 4 1 0")
    assert play(game, "continue; roll 1; pick").position.floor == 4


def test_a_skull_on_the_nose_cannot_be_picked():
    game = play(new_game(), "buy 3; roll s 1 1; place 3 0 1; continue; roll 4 5")
    assert "pick" not in choices(game)


def test_the_nose_is_picked_at_most_twice_a_turn():
    game = play(new_game(prices=FREE_DICE), "buy 4; roll 3 3 3 1; place 3 3 0; continue")
    assert choices(play(game, "roll 1; pick; roll 1 1; pick; roll 1 1 4")) == {"place 4 1 0"}


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ("roll 2 1 1; place 2 1 0; continue; roll 1 1", "bust"),
        ("roll 2 1 1; place 2 1 0; stop", "chicken"),
        ("roll 5 1 1; place 5 1 0", "gem"),
        ("roll 3 3 s; place 3 2 1", "run"),
        ("roll 1 1 2; place 1 2 0; continue; roll s; place 5 0 1", "double"),
    ],
)
def test_a_turn_has_five_endings(script, ending):
    assert play(new_game(), f"buy 3; {script}").settlements[-1].outcome.ending == ending


def test_the_dice_pass_clockwise():
    game = new_game(3, first=1)
    assert [whole_turn(game, "2", "bust").tumbler for _ in range(4)] == [2, 0, 1, 2]
