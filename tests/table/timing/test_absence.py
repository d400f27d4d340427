"""What happens to a game while its person is away."""

from emerald_skulls.rules.moves import Move
from tests.table.scene import Page, Scene


def bot_plays(scene, *moves):
    for move in moves:
        scene.table.submit_for_bot(move, scene.state.seq, scene.now)
    return scene


def test_a_countdown_stops_when_the_only_person_leaves_and_starts_afresh_on_their_return():
    scene = Scene(1, bots=["casual"]).start(first="p2")
    bot_plays(scene, Move(1, "buy", 3), Move(1, "roll")).wait(4).leave("Ada").wait(600)
    assert scene.state.rolls == 0
    scene.pages.append(Page("Ada"))
    assert scene.wait(4.9).legal(0) == {"bet", "pass"}
    assert scene.wait(0.2).state.rolls == 1


def test_the_move_that_a_bot_was_thinking_of_is_dropped_when_the_only_person_leaves():
    scene = Scene(1, bots=["casual"]).start(first="p2").leave("Ada")
    assert bot_plays(scene, Move(1, "buy", 3)).game.phase == "buy"


def test_a_seat_is_marked_for_good_once_a_stand_in_has_moved_for_it():
    scene = Scene(1).start().do("Ada", "stand_in", player="p1")
    bot_plays(scene, Move(0, "buy", 3)).do("Ada", "take_back", player="p1")
    scene.save()
    assert scene.restart().view["room"]["stood_in"] == [0]


def test_a_stand_in_that_never_moved_leaves_no_mark():
    scene = Scene(1).start().do("Ada", "stand_in", player="p1").do("Ada", "buy", dice=3)
    assert scene.view["room"]["stood_in"] == []
