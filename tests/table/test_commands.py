import json
from random import Random

import pytest

from emerald_skulls import Game
from emerald_skulls.table.views.table import record
from tests.table.scene import Scene


def test_a_rivals_bet_makes_nothing_stale():
    scene = Scene(3).in_hold()
    seen = scene.state.seq
    scene.do("Bo", "bet", on="grim_grin", seq=seen).do("Cy", "bet", on="grim_grin", seq=seen)
    assert scene.send("Ada", "roll", seq=seen).accepted


def test_a_late_bet_never_lands_on_a_board_that_its_sender_has_not_seen():
    scene = Scene().in_hold()
    seen = scene.state.seq
    scene.play_until(lambda: scene.state.hold and scene.state.hold.opened > seen)
    assert scene.send("Bo", "bet", on="grim_grin", seq=seen).answer == "stale"


def test_a_second_tap_does_not_answer_the_next_question():
    scene = Scene(1).in_hold().do("Ada", "roll")
    seen = scene.state.seq
    scene.do("Ada", **scene.view["legal"][0][0], seq=seen)
    assert "continue" in scene.legal(0)
    assert scene.send("Ada", "continue", seq=seen).answer == "stale"


def test_the_same_id_gets_the_same_answer_and_changes_nothing_also_after_a_restart():
    scene = Scene().in_hold()
    first = scene.send("Bo", "bet", on="grim_grin", id="once").answer
    scene.save()
    assert scene.send("Bo", "bet", on="grim_grin", id="once").answer == first
    assert scene.restart().send("Bo", "bet", on="grim_grin", id="once").answer == first
    assert (scene.state.seq, scene.game.bets) == (first, {"grim_grin": (1,)})


def test_a_refused_id_stays_refused_when_the_command_has_become_legal():
    scene = Scene().start()
    assert scene.send("Bo", "bet", on="grim_grin", id="early").answer == "bets_closed"
    scene.do("Ada", "buy", dice=3)
    assert scene.send("Bo", "bet", on="grim_grin", id="early").answer == "bets_closed"


def test_two_players_may_use_the_same_id():
    scene = Scene(3).in_hold().do("Bo", "bet", on="grim_grin", id=1000)
    assert scene.do("Cy", "bet", on="grim_grin", id=1000).game.bets == {"grim_grin": (1, 2)}


@pytest.mark.parametrize(
    ("token", "fields", "error"),
    [
        (None, {"do": "roll"}, "not_seated"),
        ("Eve", {"do": "roll", "seat": 0}, "not_seated"),
        ("Bo", {"do": "roll", "seat": 0}, "not_your_seat"),
        ("Ada", {"do": "pass", "seat": 1}, "not_your_seat"),
        ("Ada", {"do": "roll", "seat": 9}, "not_your_seat"),
        ("Bo", {"do": "roll"}, "not_tumbler"),
        ("Bo", {"do": "bet", "on": "cyclops"}, "no_such_bet"),
        ("Ada", {"do": "roll", "seq": 999}, "stale"),
        ("Ada", {"do": "start"}, "already_started"),
        ("Ada", {"do": "add_bot", "level": "casual"}, "already_started"),
        ("Ada", {"do": "configure", "pace": "relaxed"}, "already_started"),
        ("Bo", {"do": "entropy", "value": "ab" * 8}, "already_started"),
        ("Bo", {"do": "pause"}, "not_host"),
        ("Bo", {"do": "remove", "player": "p1"}, "not_host"),
        ("Bo", {"do": "make_host", "player": "p2"}, "not_host"),
        ("Ada", {"do": "stand_in", "player": "p2", "level": "os:system"}, "no_such_bot"),
        ("Ada", {"do": "take_back", "player": "p2"}, "no_stand_in"),
        ("Ada", {"do": "remove", "player": "p7"}, "no_such_player"),
    ],
)
def test_a_refused_command_names_its_reason_and_changes_nothing(token, fields, error):
    scene = Scene().in_hold()
    scene.save()
    before = scene.view, scene.state.seq
    assert scene.send(token, **fields).answer == error
    assert (scene.view, scene.state.seq) == before
    assert scene.table.journal.drain() == ([], [])


@pytest.mark.parametrize("pace", ["live", "relaxed", "together"])
@pytest.mark.parametrize("people", [1, 2, 8])
def test_every_listed_command_is_accepted_and_the_log_rebuilds_the_table(pace, people):
    scene = Scene(people, pace=pace, rules={"pot": 60}).start()
    chooser = Random(people)
    while not scene.game.over:
        goal = scene.state.seq + 25
        scene.play_until(lambda goal=goal: scene.game.over or scene.state.seq > goal, chooser)
        scene.save()
        before = scene.view, scene.state.seq, list(scene.state.recent_events)
        scene.restart()
        assert (scene.view, scene.state.seq, list(scene.state.recent_events)) == before
    written = json.loads(json.dumps(record(scene.state)))
    assert Game.from_record(written).summary() == scene.game.summary()


def test_a_hold_that_a_restart_interrupted_opens_again_with_its_bets():
    scene = Scene().in_hold().do("Bo", "bet", on="grim_grin").do("Ada", "roll").wait(4.9)
    scene.save()
    scene.now += 3600
    assert scene.restart().wait(4.9).game.bets == {"grim_grin": (1,)}
    assert scene.state.rolls == 0
    assert scene.wait(0.2).state.rolls == 1
