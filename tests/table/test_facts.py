"""The stored form of facts. Databases hold it, so nothing that is pinned here may change."""

import json
from typing import get_args

import pytest

from emerald_skulls.table import facts
from emerald_skulls.table.facts import STORED_NAMES, Fact, from_stored, to_stored

STORED = {
    '{"fact":"opened","code":"C","seed":"s","language":"zh"}': facts.Opened("C", "s", "zh"),
    '{"fact":"joined","id":"p1","name":"Bo"}': facts.Joined({"id": "p1", "name": "Bo"}),
    '{"fact":"left","player":"p1"}': facts.Left("p1"),
    '{"fact":"player_changed","player":"p1","stand_in":null}': facts.PlayerChanged(
        {"player": "p1", "stand_in": None}
    ),
    '{"fact":"host_changed","player":"p1"}': facts.HostChanged("p1"),
    '{"fact":"configured","pace":"live"}': facts.Configured({"pace": "live"}),
    '{"fact":"entropy_added","player":"p1","value":"ab"}': facts.EntropyAdded("p1", "ab"),
    '{"fact":"pause_changed","paused":true}': facts.PauseChanged(True),
    '{"fact":"rematch_opened","code":"D"}': facts.RematchOpened("D"),
    '{"fact":"opened_for","occasion":{"kind":"daily","day":"2026-12-25","ends_at":1}}': (
        facts.OpenedFor({"kind": "daily", "day": "2026-12-25", "ends_at": 1})
    ),
    '{"fact":"rematch_of","codes":["C"]}': facts.RematchOf(["C"]),
    '{"fact":"tallied","games":2,"players":[{"player":"p1","name":"B","wins":1}],"opposition":1}': (
        facts.Tallied(2, [{"player": "p1", "name": "B", "wins": 1}], 1)
    ),
    '{"fact":"started","rules":"{}","first_tumbler":1}': facts.Started("{}", 1),
    '{"fact":"moved","seat":0,"do":"stop"}': facts.Moved({"seat": 0, "do": "stop"}),
    '{"fact":"passed","seat":1}': facts.Passed(1),
    '{"fact":"sat_out","seat":1}': facts.SatOut(1),
    '{"fact":"hinted","seat":1}': facts.Hinted(1),
    '{"fact":"roll_asked"}': facts.RollAsked(),
    '{"fact":"rematch_asked","key":"k"}': facts.RematchAsked("k"),
    '{"fact":"wait_began","at":9}': facts.WaitBegan(9),
}


@pytest.mark.parametrize(("text", "fact"), STORED.items())
def test_a_fact_is_written_and_read_in_its_released_form(text, fact):
    assert json.dumps(to_stored(fact), separators=(",", ":")) == text
    assert from_stored(json.loads(text)) == fact


def test_every_kind_of_fact_has_a_stored_name_and_is_pinned():
    assert set(get_args(Fact)) == set(STORED_NAMES) == set(map(type, STORED.values()))
