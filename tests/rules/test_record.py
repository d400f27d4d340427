import pytest

from emerald_skulls import BadRecord, Game, IllegalMove
from tests.rules.shorthand import everything, new_game, play

RECORD = {
    "format": "emerald-skulls-record",
    "version": 1,
    "rules": {"extends": "standard", "cards": ["S1", "D2", "S3", "O4"]},
    "players": ["Ada", "小明"],
    "first_tumbler": 0,
    "moves": [
        {"seat": 0, "do": "buy", "dice": 3},
        {"seat": 1, "do": "bet", "on": "busted_fowl"},
        {"seat": 0, "do": "roll", "faces": [2, "skull", 5]},
        {"seat": 0, "do": "place", "level": 2, "numbered": 1, "skulls": 1},
        {"seat": 0, "do": "stop"},
    ],
}


def test_a_record_replays_to_its_summary_and_is_written_back_the_same():
    game = Game.from_record(RECORD)
    summary = {"over": False, "pot": 74, "gears": [1, 5], "cubes": [0, 0], "winners": []}
    assert (game.summary(), game.to_record()) == (summary, RECORD)


def test_a_record_may_stop_anywhere():
    games = [Game.from_record(RECORD | {"moves": RECORD["moves"][:n]}) for n in range(5)]
    assert [game.phase for game in games] == ["buy", "hold", "hold", "rolled", "placed"]


def test_extra_keys_in_the_record_and_its_moves_are_ignored():
    moves = [move | {"at": 1.5, "card": "none"} for move in RECORD["moves"]]
    assert Game.from_record(RECORD | {"moves": moves, "place": "home"}).to_record() == RECORD


@pytest.mark.parametrize("bad", [{"seat": 1, "do": "stop"}, "stop"])
def test_a_bad_move_is_named_by_its_number_from_one(bad):
    with pytest.raises(IllegalMove, match=r"^move 3: ") as caught:
        Game.from_record(RECORD | {"moves": [*RECORD["moves"][:2], bad]})
    assert caught.value.details["move"] == 3


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": "chess"}, "not a game record"),
        ({"version": 2}, "names no `dice.method`"),
        ({"version": 3}, "newer release"),
        ({"version": True}, "`version` must be the number 1"),
        ({"rules": {"extends": "standard", "pott": 5}}, "rules: pott: unknown key"),
        ({"players": []}, "1 to 8"),
        ({"players": list("123456789")}, "1 to 8"),
        ({"players": "Ada"}, "list of names"),
        ({"first_tumbler": 2}, "a seat from 0 to 1"),
        ({"moves": {}}, "must be a list"),
    ],
)
def test_a_faulty_record_is_refused_with_the_cause(change, fault):
    with pytest.raises(BadRecord, match=fault):
        Game.from_record(RECORD | change)


@pytest.mark.parametrize("key", RECORD)
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=key):
        Game.from_record({name: value for name, value in RECORD.items() if name != key})


def test_a_newer_record_is_called_newer_whatever_else_it_lacks():
    with pytest.raises(BadRecord, match="newer release"):
        Game.from_record({"format": RECORD["format"], "version": 3})


def test_playing_on_a_copy_leaves_the_game_alone():
    game, untouched = (play(new_game(), "buy 3; 1 bet final_jewel") for _ in range(2))
    play(game.copy(), "1 bet final_jewel; roll 3 1 1; place 3 1 0; continue; roll 5 1; place 5 1 0")
    game.legal_moves(0).clear()
    assert everything(game) == everything(untouched)
