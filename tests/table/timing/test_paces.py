import pytest

from tests.table.scene import Scene


def test_an_early_roll_waits_for_the_countdown_and_bets_stay_open():
    scene = Scene().in_hold().do("Ada", "roll").wait(4.9)
    assert scene.view["hold"]["roll_waiting"]
    assert scene.clock == {"kind": "hold", "ms_left": 100, "ms_total": 5000}
    scene.do("Bo", "bet", on="final_jewel")
    assert scene.wait(0.2).state.rolls == 1


def test_after_the_countdown_bets_stay_open_until_the_tumbler_rolls():
    scene = Scene().in_hold().wait(9).do("Bo", "bet", on="final_jewel")
    assert scene.state.rolls == 0
    assert scene.do("Ada", "roll").state.rolls == 1


def test_the_dice_roll_as_soon_as_every_gambler_has_passed_or_has_no_bet():
    scene = Scene(3).in_hold().do("Ada", "roll").do("Bo", "pass").do("Cy", "bet", on="grim_grin")
    assert scene.state.rolls == 0
    assert scene.do("Cy", "bet", on="grim_grin").state.rolls == 1


def test_later_holds_have_the_short_countdown_and_the_host_can_change_both():
    scene = Scene().in_hold()
    scene.play_until(lambda: scene.state.hold and not scene.state.hold.first_of_turn)
    assert scene.clock["ms_total"] == 2000
    scene.do("Ada", "configure", countdowns={"first": 9})
    scene.play_until(lambda: scene.state.hold and scene.state.hold.first_of_turn)
    assert scene.clock["ms_total"] == 9000
    assert scene.view["room"]["settings"]["countdowns"] == {"first": 9, "later": 2}


def test_a_pass_is_final_for_the_hold():
    scene = Scene(3).in_hold().do("Bo", "pass")
    assert scene.legal(1) == set()
    assert scene.send("Bo", "bet", on="grim_grin").answer == "already_passed"


def test_sitting_out_lasts_for_the_turn_and_no_longer():
    scene = Scene(3).in_hold().do("Cy", "sit_out")
    scene.play_until(lambda: scene.state.hold and not scene.state.hold.first_of_turn)
    assert (scene.game.turn, scene.view["hold"]["waiting_for"]) == (1, [1])
    scene.play_until(lambda: scene.game.turn == 2 and scene.state.hold)
    assert scene.view["hold"]["waiting_for"] == [0, 2]


def test_solo_draws_a_card_by_itself_and_rolls_at_once():
    scene = Scene(1).in_hold()
    assert scene.view["game"]["opposition"]["card"] in range(1, 11)
    assert scene.clock is None
    assert scene.do("Ada", "roll").state.rolls == 1


def test_relaxed_gamblers_take_goes_in_seat_order_round_and_round():
    scene = Scene(4, pace="relaxed").start(first="p2").do("Bo", "buy", dice=3)
    assert scene.clock is None
    assert scene.send("Ada", "pass").answer == "not_your_go"
    scene.do("Cy", "bet", on="grim_grin").do("Di", "pass").do("Ada", "bet", on="grim_grin")
    scene.do("Cy", "bet", on="final_jewel")
    assert scene.view["hold"]["waiting_for"] == [0]
    assert scene.send("Bo", "roll").answer == "bets_open"
    assert scene.wait(3600).legal(1) == set()
    assert scene.do("Ada", "pass").do("Bo", "roll").state.rolls == 1


def test_on_one_device_anyone_bets_and_the_roll_closes_the_bets():
    scene = Scene(1, pace="together", guests=["Bo", "Cy"]).in_hold()
    assert scene.legal(1) == scene.legal(2) == {"bet"}
    scene.do("Ada", "bet", on="grim_grin", seat=2).do("Ada", "bet", on="grim_grin", seat=1)
    assert scene.game.bets == {"grim_grin": (2, 1)}
    assert scene.do("Ada", "roll").state.rolls == 1


@pytest.mark.parametrize("do", ["pass", "sit_out"])
def test_the_tumbler_does_not_pass(do):
    assert Scene().in_hold().send("Ada", do).answer == "tumbler_cannot_bet"


def test_a_pause_stops_moves_and_the_clock_and_the_hold_then_opens_again():
    scene = Scene().in_hold().do("Ada", "roll").wait(4).do("Ada", "pause").wait(600)
    assert (scene.state.rolls, scene.clock, scene.legal(1)) == (0, None, set())
    assert scene.send("Bo", "bet", on="grim_grin").answer == "paused"
    assert scene.do("Ada", "resume").wait(4.9).state.rolls == 0
    assert scene.wait(0.2).state.rolls == 1
