"""A table that a club night has dealt never gets a host."""

import pytest

from emerald_skulls.table.facts import HostChanged, OpenedFor
from tests.table.scene import Scene


@pytest.mark.parametrize(("night", "host"), [({}, "p1"), ({"night": 1, "round": 1}, "")])
def test_a_table_without_a_host_gets_one_unless_it_was_dealt(night, host):
    scene = Scene(people=3)
    facts = [OpenedFor({"kind": "club", "club": "c", "season": 1, **night}), HostChanged("")]
    scene.table.execute(lambda: facts, scene.now, lambda answer: None)

    scene.table.advance(scene.now + scene.config.timeouts.host_after)

    assert scene.state.host == host
