"""Updates leave out what has not changed, and must never leave out what has."""

import json
from random import Random

import pytest

from emerald_skulls.server.tables.broadcast import Broadcast, Subscriber
from tests.table.scene import NAMES, Page, Scene

HOSTS_DOINGS = [
    ("pause", {}),
    ("resume", {}),
    ("resume", {}),
    ("configure", {"countdowns": {"first": 9, "later": 3}}),
    ("configure", {"hints": True}),
]


def something_happens(scene, chance):
    name, luck = chance.choice(NAMES[:3]), chance.random()
    legal = [(seat, each) for seat, own in enumerate(scene.view["legal"]) for each in own]
    if luck < 0.7 and legal:
        seat, command = chance.choice(legal)
        scene.send(NAMES[seat], **command)
    elif luck < 0.75:
        scene.leave(name)
    elif luck < 0.82:
        scene.pages.append(Page(chance.choice([name, None])))
    elif luck < 0.85:
        scene.table.presence.note_request(scene.state.player_with_token(name), scene.now)
    elif luck < 0.87:
        scene.send(name, "sit_out")
    elif luck < 0.92:
        scene.wait(20)
    else:
        do, fields = chance.choice(HOSTS_DOINGS)
        scene.send(scene.state.player(scene.state.host).name, do, **fields)


@pytest.mark.parametrize("seed", range(4))
def test_the_updates_add_up_to_the_whole_view_all_through_a_game(seed):
    scene, chance, broadcast, subscriber = Scene(3), Random(seed), Broadcast(), Subscriber(None)
    broadcast.add(subscriber)
    setting_up = [
        lambda: None,
        lambda: scene.do("Ada", "configure", rules={"extends": "literal", "pot": 30}),
        lambda: scene.do("Bo", "entropy", value="ab" * 8),
    ]
    shown = {}
    while scene.state.stage != "over":
        if setting_up:
            setting_up.pop(0)()
        else:
            something_happens(scene, chance)
        broadcast.update(scene.table, [], scene.now)
        while subscriber.unsent:
            shown |= json.loads(subscriber.unsent.popleft())["view"]
        assert shown == json.loads(json.dumps(scene.view))


def test_an_update_has_only_the_sections_that_changed():
    scene, broadcast, subscriber = Scene(3).in_hold(), Broadcast(), Subscriber("Ada")
    broadcast.add(subscriber)
    broadcast.update(scene.table, [], scene.now)
    broadcast.update(scene.do("Bo", "pass").table, [], scene.now)
    broadcast.update(scene.table, [], scene.now)
    state, update = map(json.loads, subscriber.unsent)
    assert (state["you"], set(update["view"])) == ("p1", {"hold", "legal"})
