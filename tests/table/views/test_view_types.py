"""Real views fit their declared types, from which the pages' types and OpenAPI are made."""

import json
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from emerald_skulls.rules.record import Summary
from emerald_skulls.table.views.frames import replay_json
from emerald_skulls.table.views.table import record
from emerald_skulls.table.views.types import ClockView, Event, Replay, TableRecord, TableView
from tests.table.scene import Scene

adapter = cache(TypeAdapter)
HOUSE_RULES = {"pot": 25, "tie_break": "cubes", "bets": {"busted_fowl": {"pays": [4, 2]}}}


def check(shape, value):
    """Validation drops the keys that a type lacks, so the value must also come back whole."""
    text = json.dumps(value)
    fitted = adapter(shape).validate_json(text, strict=True)
    assert json.loads(json.dumps(fitted)) == json.loads(text)


@pytest.mark.parametrize(
    ("people", "pace", "rules"),
    [(1, "live", {"pot": 40}), (2, "relaxed", HOUSE_RULES), (3, "live", {"pot": 30})],
)
def test_all_that_a_game_shows_fits_its_type(people, pace, rules):
    scene = Scene(people, pace=pace, rules=rules).do("Ada", "entropy", value="ab" * 8)
    check(TableView, scene.view)

    def checked_and_over():
        check(TableView, scene.view)
        check(ClockView | None, scene.clock)
        check(Summary, scene.game.summary())
        return scene.game.over

    scene.start().play_until(checked_and_over, Random(people))
    _, events = scene.table.journal.drain()
    assert {"started", "roll", "place", "settled"} <= {event["do"] for event in events}
    check(list[Event], events)
    check(TableRecord, record(scene.state))
    check(Replay, json.loads(replay_json(record(scene.state))))


def test_a_lobby_with_a_bot_and_a_guest_fits_its_type():
    check(TableView, Scene(1, pace="together", guests=["Bo"], bots=["casual"]).view)


def test_the_check_notices_an_extra_key_and_a_wrong_value():
    view = Scene().view
    with pytest.raises(AssertionError):
        check(TableView, view | {"dice": view["dice"] | {"extra": 1}})
    with pytest.raises(ValidationError):
        check(TableView, view | {"room": view["room"] | {"stage": "waiting"}})
