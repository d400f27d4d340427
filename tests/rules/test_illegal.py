import pickle

import pytest

from emerald_skulls import Move
from emerald_skulls.rules.errors import MalformedMove
from tests.rules.shorthand import FREE_DICE, error_for, new_game, play

ON_THE_NOSE = "buy 3; roll 3 1 1; place 3 1 0; continue; roll 1 4"
PICKED_TWICE = "buy 4; roll 3 3 3 1; place 3 3 0; continue; roll 1; pick; roll 1 1; pick"
TWO_BETS = "buy 3; 1 bet final_jewel; 1 bet final_jewel"
SOLO_TURN = "buy 3; draw 4; roll 5 1 1; place 5 1 0"

REFUSALS = [
    ("game_over", {"pot": 1}, "buy 3; roll 5 1 1; place 5 1 0", "buy 3", {}),
    ("no_such_seat", {}, "", "2 buy 3", {"seat": 2}),
    ("not_tumbler", {}, "", "1 buy 3", {}),
    ("wrong_moment", {}, "buy 3", "stop", {"phase": "hold"}),
    ("wrong_moment", {}, "buy 3", "draw 1", {"phase": "hold"}),
    ("wrong_moment", {"players": 1}, "buy 3", "roll 1 1 1", {"phase": "draw"}),
    ("no_such_hand", {}, "", "buy 2", {"least": 3, "most": 7}),
    ("no_such_hand", {}, "", "buy 8", {"least": 3, "most": 7}),
    ("cannot_afford", {}, "", "buy 5", {"price": 3, "gears": 0}),
    ("card_drawn", {"players": 1}, f"{SOLO_TURN}; buy 3", "draw 4", {}),
    ("no_such_card", {"players": 1}, "buy 3", "draw 11", {}),
    ("tumbler_cannot_bet", {}, "buy 3", "0 bet grim_grin", {}),
    ("bets_closed", {}, "buy 3; roll 1 2 3", "1 bet grim_grin", {}),
    ("no_such_bet", {}, "buy 3", "1 bet cyclops", {}),
    ("no_marker", {}, TWO_BETS, "1 bet grim_grin", {}),
    ("side_full", {"players": 3}, TWO_BETS, "2 bet final_jewel", {"side": "final_jewel"}),
    ("same_bet_twice", {"same_bet_twice": False}, "buy 3; 1 bet grim_grin", "1 bet grim_grin", {}),
    ("wrong_dice_count", {}, "buy 3", "roll 1 2", {"hand": 3}),
    ("no_such_face", {}, "buy 3", "roll 1 2 6", {}),
    ("no_such_face", {"faces": [1, 2, 3, 4, 5, 5]}, "buy 3", "roll 1 2 s", {}),
    ("no_such_level", {}, ON_THE_NOSE, "place 6 1 0", {}),
    ("nothing_placed", {}, ON_THE_NOSE, "place 4 0 0", {}),
    ("below_floor", {}, ON_THE_NOSE, "place 1 1 0", {"floor": 3}),
    ("level_skipped", {"extends": "literal"}, "buy 3; roll 1 2 3", "place 2 1 0", {"level": 1}),
    ("dice_not_rolled", {}, ON_THE_NOSE, "place 4 1 1", {}),
    ("no_room", {}, "buy 3; roll 4 4 s", "place 4 2 1", {"level": 4, "room": 2}),
    ("no_cube", {}, ON_THE_NOSE, "cube", {}),
    ("nothing_to_pick", {}, "buy 3; roll 3 3 3", "pick", {}),
    ("no_marker", {"prices": FREE_DICE}, f"{PICKED_TWICE}; roll 4 4 4", "pick", {}),
    ("can_place", {}, ON_THE_NOSE, "bust", {}),
    ("no_such_payout", {}, "buy 3; roll 1 1 1; place 1 3 0", "cash mad_nargash", {}),
]


@pytest.mark.parametrize(("code", "rules", "script", "move", "details"), REFUSALS)
def test_a_refusal_names_the_rule_and_changes_nothing(code, rules, script, move, details):
    error = error_for(play(new_game(**rules), script), move)
    assert (error.code, error.details) == (code, details)


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        (["buy", 3], "move"),
        ({"seat": 0}, "do"),
        ({"seat": 0, "do": ["buy"]}, "do"),
        ({"do": "stop"}, "seat"),
        ({"seat": True, "do": "stop"}, "seat"),
        ({"seat": -1, "do": "stop"}, "seat"),
        ({"seat": 0, "do": "buy", "dice": "3"}, "dice"),
        ({"seat": 0, "do": "bet", "on": 1}, "on"),
        ({"seat": 0, "do": "roll", "faces": [1, True, 2]}, "faces"),
        ({"seat": 0, "do": "roll", "faces": "123"}, "faces"),
        ({"seat": 0, "do": "place", "level": 1, "numbered": 1}, "skulls"),
    ],
)
def test_a_malformed_move_names_its_field(entry, field):
    with pytest.raises(MalformedMove, match=field) as caught:
        Move.from_dict(entry)
    assert (caught.value.code, caught.value.details) == ("malformed_move", {"field": field})


@pytest.mark.parametrize(
    "move",
    [
        {"seat": 0, "do": "pick"},
        None,
        Move("0", "pick"),
        Move(0, "dance"),
        Move(0, "pick", dice=3),
        Move(0, "place", level=4),
    ],
)
def test_what_is_no_move_is_refused_as_malformed(move):
    assert isinstance(error_for(play(new_game(), ON_THE_NOSE), move), MalformedMove)


def test_a_roll_needs_its_faces_to_be_played():
    assert error_for(play(new_game(), "buy 3"), Move(0, "roll")).code == "wrong_dice_count"


def test_a_move_is_recorded_in_its_plain_form():
    game = new_game()
    game.play(Move(0, "buy", dice=3.0))
    game.play(Move(0, "roll", faces=[1, 2, 3]))
    assert type(game.moves[0].dice) is int
    assert game.moves[1].faces == (1, 2, 3)


def test_a_refusal_survives_the_way_from_another_process():
    error = error_for(new_game(), "buy 5")
    twin = pickle.loads(pickle.dumps(error))
    assert (twin.code, twin.details, str(twin)) == (error.code, error.details, str(error))


def test_the_only_hand_is_not_given_as_a_range():
    error = error_for(new_game(prices=[0]), "buy 4")
    assert str(error) == "the tumbler takes 3 dice"
    assert (error.code, error.details) == ("no_such_hand", {"least": 3, "most": 3})
