from emerald_skulls import Move
from tests.table.scene import Scene


def let_bots_act(scene, until):
    """Gamblers pass and a tumbler rolls, each when due. Returns how long that took."""
    began = scene.now
    while not until():
        action = scene.table.next_bot(scene.now)
        scene.wait(max(action.due - scene.now, 0))
        move = Move(action.seat, "roll" if action.seat == scene.game.tumbler else "pass")
        scene.table.submit_for_bot(move, scene.state.seq, scene.now)
        scene.wait(0)
    return scene.now - began


def test_bots_bet_late_in_the_countdown_while_a_person_still_can():
    scene = Scene(2, bots=["casual"] * 6).in_hold()
    assert scene.table.next_bot(scene.now).due - scene.now >= 3
    assert let_bots_act(scene, lambda: scene.view["hold"]["waiting_for"] == [7]) < 4.5


def test_bots_finish_within_a_second_of_the_last_person():
    scene = Scene(2, bots=["casual"] * 6).in_hold().do("Ada", "roll").wait(0.5).do("Bo", "pass")
    assert let_bots_act(scene, lambda: scene.state.rolls) < 1


def test_at_relaxed_pace_seven_bots_take_under_a_second_between_them():
    scene = Scene(1, bots=["casual"] * 7, pace="relaxed").in_hold()
    assert let_bots_act(scene, lambda: scene.legal(0)) < 1


def test_on_one_device_bots_bet_after_the_people():
    scene = Scene(1, guests=["Bo"], bots=["casual"], pace="together").in_hold()
    assert scene.wait(60).table.next_bot(scene.now) is None
    assert let_bots_act(scene.do("Ada", "roll"), lambda: scene.state.rolls) < 1


def test_on_one_device_a_bot_rolls_when_any_person_says_so():
    scene = Scene(1, guests=["Bo"], bots=["casual"], pace="together").start(first="p3")
    scene.table.submit_for_bot(Move(2, "buy", 3), scene.state.seq, scene.now)
    let_bots_act(scene, lambda: scene.state.hold.roll_waiting)
    assert scene.wait(60).state.rolls == 0
    assert scene.do("Ada", "pass", seat=1).state.rolls == 1


def test_bots_do_not_play_in_an_empty_room_but_do_for_a_script():
    scene = Scene(1, bots=["casual"]).start(first="p2").leave("Ada")
    assert scene.table.next_bot(scene.now) is None
    scene.table.presence.note_request(scene.state.players[0], scene.now)
    assert scene.table.next_bot(scene.now).seat == 1
    assert scene.wait(31).table.next_bot(scene.now) is None


def test_a_bots_move_is_dropped_once_its_seat_has_been_taken_back():
    scene = Scene().in_hold()
    scene.table.submit_for_bot(Move(1, "bet", on="grim_grin"), scene.state.seq, scene.now)
    assert scene.wait(1).game.bets == {}
