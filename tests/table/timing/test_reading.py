"""The game waits for a person who reads, but only if that holds nobody else up."""

import pytest

from emerald_skulls.rules.moves import Move
from emerald_skulls.table.timing.presence import PageStatus
from tests.table.scene import Page, Scene


def report(scene, page, **status):
    page.status = PageStatus(**status, since=scene.now)
    return scene.wait(0)


def bot_moves(scene, do, **fields):
    scene.table.submit_for_bot(Move(1, do, **fields), scene.state.seq, scene.now)
    return scene.wait(0)


@pytest.fixture
def reading():
    """A bot has asked to roll, and Ada opens the rules with one second left to bet."""
    scene = Scene(1, bots=["casual"]).start(first="p2")
    bot_moves(scene, "buy", dice=3)
    bot_moves(scene, "roll").wait(4)
    return report(scene, scene.pages[0], reading=True)


def test_a_waiting_roll_waits_unstored_and_the_whole_countdown_follows(reading):
    seq = reading.state.seq
    reading.wait(600)
    assert (reading.state.seq, reading.clock, reading.view["room"]["reading"]) == (seq, None, True)

    report(reading, reading.pages[0], reading=False)
    assert (reading.state.seq, reading.clock["ms_left"]) == (seq, 5000)
    assert reading.wait(4.9).game.phase == "hold"
    assert reading.wait(0.2).game.phase != "hold"


def test_a_reader_can_bet_and_their_pass_rolls_nothing_until_they_finish(reading):
    reading.do("Ada", "bet", on="busted_fowl").do("Ada", "pass").wait(60)
    assert reading.game.phase == "hold"
    assert report(reading, reading.pages[0], reading=False).game.phase != "hold"


def test_no_bot_moves_not_even_one_that_was_already_thinking():
    scene = Scene(1, bots=["casual"]).start(first="p2")
    report(scene, scene.pages[0], reading=True).wait(60)
    assert scene.table.next_bot(scene.now) is None
    assert bot_moves(scene, "buy", dice=3).game.phase == "buy"

    report(scene, scene.pages[0], reading=False)
    assert scene.table.next_bot(scene.now).due > scene.now


def test_the_wait_ends_with_the_page(reading):
    reading.pages.append(Page(None))  # With nobody present, the game would stand still anyway.
    assert reading.leave("Ada").wait(5.1).game.phase != "hold"


def test_the_latest_tab_speaks_for_the_player(reading):
    reading.pages.append(Page("Ada"))
    report(reading.wait(1), reading.pages[1])
    assert reading.wait(5.1).game.phase != "hold"


def test_a_spectator_holds_nothing_up(reading):
    report(reading, reading.pages[0], reading=False).pages.append(Page(None))
    report(reading.wait(1), reading.pages[1], reading=True)
    assert reading.wait(4.1).game.phase != "hold"


@pytest.mark.parametrize("rival", ["here", "away", "stood in for"])
def test_nobody_can_stall_another_person(rival):
    scene = Scene(2).start(first="p2").do("Bo", "buy", dice=3).do("Bo", "roll")
    if rival == "away":
        scene.leave("Bo")
    elif rival == "stood in for":
        scene.do("Bo", "stand_in", player="p2")
    report(scene, scene.pages[0], reading=True)
    assert not scene.view["room"]["reading"]
    assert scene.wait(5.1).game.phase != "hold"


def test_people_around_one_device_read_together():
    scene = Scene(1, pace="together", guests=["Gil"], bots=["casual"]).start(first="p3")
    assert scene.table.next_bot(scene.now)
    assert report(scene, scene.pages[0], reading=True).table.next_bot(scene.now) is None


def test_more_time_counts_in_the_running_hold_and_less_time_from_the_next():
    scene = Scene(2).in_hold().wait(4)
    report(scene, scene.pages[1], newcomer=True)
    assert scene.view["room"]["newcomers"] == ["p2"]
    assert scene.do("Ada", "configure", countdowns={"first": 20}).clock["ms_left"] == 20_000
    assert scene.wait(1).do("Ada", "configure", countdowns={"first": 5}).clock["ms_left"] == 19_000
