"""At `together` pace, Ada and her guest Gil share a device, and Bo has a phone."""

from emerald_skulls.rules.moves import Move
from emerald_skulls.table.timing.presence import PageStatus
from tests.table.scene import Scene

ADA, GIL, BOT, BO = range(4)


def hold_of(tumbler, own_bets=True):
    scene = Scene(2, pace="together", guests=["Gil"], bots=["casual"])
    assert [player.name for player in scene.state.players][GIL::2] == ["Gil", "Bo"]
    for page in scene.pages:
        page.status = PageStatus(own_bets=own_bets)
    scene.start(first=scene.state.players[tumbler].id)
    if tumbler == BOT:
        for move in (Move(BOT, "buy", 3), Move(BOT, "roll")):
            scene.table.submit_for_bot(move, scene.state.seq, scene.now)
    else:
        scene.do(scene.state.players[tumbler].name, "buy", dice=3)
        scene.table.submit_for_bot(Move(BOT, "pass"), scene.state.seq, scene.now)
    return scene


def test_a_bot_rolls_only_when_each_device_has_closed_its_own_bets():
    scene = hold_of(BOT).do("Bo", "pass").wait(60)
    assert (scene.state.rolls, scene.view["hold"]["waiting_for"]) == (0, [ADA, GIL])
    scene.do("Ada", "bet", on="grim_grin", seat=GIL)
    assert scene.do("Ada", "pass").state.rolls == 1


def test_a_roll_closes_the_bets_of_the_tumblers_device_and_waits_for_the_other():
    scene = hold_of(ADA)
    assert (scene.legal(GIL), scene.legal(BO)) == ({"bet"}, {"bet", "pass"})
    assert scene.do("Ada", "roll").wait(60).state.rolls == 0
    assert scene.do("Bo", "bet", on="grim_grin").do("Bo", "pass").state.rolls == 1


def test_a_device_may_close_its_bets_before_the_roll():
    scene = hold_of(BO).do("Ada", "pass", seat=GIL)
    assert scene.view["hold"]["passed"] == [ADA, GIL, BOT]
    assert scene.do("Bo", "roll").state.rolls == 1


def test_a_device_that_goes_away_is_not_waited_for():
    assert hold_of(ADA).do("Ada", "roll").leave("Bo").state.rolls == 1
    assert hold_of(BOT).do("Ada", "pass").leave("Bo").state.rolls == 1


def test_among_scripts_one_roll_or_one_pass_closes_all_bets():
    assert hold_of(ADA, own_bets=False).do("Ada", "roll").state.rolls == 1
    assert hold_of(BOT, own_bets=False).do("Bo", "pass").state.rolls == 1
