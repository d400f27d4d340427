import json

from emerald_skulls import Game, Move
from emerald_skulls.table.views.frames import replay_json
from emerald_skulls.table.views.game import game_view
from emerald_skulls.table.views.table import record
from tests.table.scene import Scene


def after(*moves, rules="standard"):
    game = Game(["Ada", "Bo"], rules)
    for move in [Move(0, "buy", 3), *moves]:
        game.play(move)
    return game


def roll(*faces):
    return Move(0, "roll", faces=faces)


def place(level, numbered, skulls=0):
    return Move(0, "place", level=level, numbered=numbered, skulls=skulls)


def comes_to(game, move):
    wanted = {name: value for name, value in move.to_dict().items() if name != "seat"}
    choice = next(choice for choice in game_view(game)["choices"] if choice["command"] == wanted)
    return choice["ending"], choice["gears"], choice["payout"], choice["skulls_score"]


def test_each_choice_says_what_it_would_pay():
    game = after(roll(2, 2, "skull"))
    assert comes_to(game, place(2, 2)) == (None, 2, "standard", False)
    assert comes_to(game, place(2, 2, 1)) == ("run", 6, "grim_grin", False)
    assert comes_to(game, place(5, 0, 1)) == ("gem", 5, "mad_nargash", True)


def test_a_choice_promises_no_more_than_the_pot_holds():
    game = after(roll(2, 2, "skull"), rules={"pot": 4})
    assert comes_to(game, place(2, 2, 1))[1] == 4


def test_a_bet_that_stopping_would_win_is_not_shown_as_lost():
    rules = {"cards": ["O1", "S2", "D1", "D2"]}
    game = after(roll(4, 1, 1), place(4, 1), rules=rules)
    assert "cyclops" not in game_view(game)["lost_bets"]
    assert game_view(game)["lost_bets"]["grim_grin"] == {"why": "too_many", "count": "eyes"}


def test_there_is_a_frame_before_the_first_move_and_after_each():
    game = after(roll(5, 1, 1), place(5, 1))
    shown = json.loads(replay_json(game.to_record()))["frames"]
    assert [frame["game"]["phase"] for frame in shown] == ["buy", "hold", "rolled", "buy"]
    assert [event["do"] for event in shown[-1]["events"]] == ["place", "settled"]


def test_the_seed_is_shown_when_the_game_is_over_and_not_before():
    scene = Scene(1, seed="a-secret", rules={"pot": 9}).start()
    while not scene.game.over:
        assert "a-secret" not in json.dumps(
            [scene.view, record(scene.state), [*scene.state.recent_events]]
        )
        scene.do("Ada", **scene.view["legal"][0][0])
    assert scene.view["dice"]["seed"] == record(scene.state)["dice"]["seed"] == "a-secret"
