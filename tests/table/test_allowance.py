"""Nobody can use up a table's room, and any game can be brought to an end."""

import json
from itertools import cycle

import pytest

from emerald_skulls.table import allowance
from emerald_skulls.table.handlers import hints
from emerald_skulls.table.receipts import UNCHANGED_REMEMBERED
from tests.table.scene import Scene

ROOM = 16_000


def game(**options):
    return Scene(3, room=ROOM, pace="relaxed", rules={"pot": 5}, **options).start()


def long_id(number):
    return f"{number}{'🎲' * 58}"


def spend(scene, *commands):
    """Send these commands in a circle, until one is refused."""
    for number, (token, do, fields) in zip(range(1000), cycle(commands)):
        sent = scene.send(token, do, id=long_id(number), **fields)
        if not sent.accepted:
            return sent.answer
    return None


@pytest.mark.parametrize(
    ("token", "do", "fields"),
    [
        ("Bo", "stand_in", {"player": "p2"}),
        ("Ada", "pause", {}),
        ("Ada", "resume", {}),
        ("Ada", "make_host", {"player": "p1"}),
        ("Ada", "configure", {}),
        ("Ada", "configure", {"hints": True, "countdowns": {"first": 9}}),
    ],
)
def test_a_command_that_changes_nothing_is_accepted_and_takes_no_room(token, do, fields):
    scene = game().do(token, do, **fields)
    scene.save()
    assert spend(scene, (token, do, fields)) is None
    assert scene.table.journal.drain() == ([], [])


def test_the_id_of_a_command_that_changed_nothing_counts_once_whatever_others_send():
    scene = game().do("Ada", "pause")
    first = scene.send("Ada", "pause", id="again").answer
    scene.do("Ada", "resume")
    for _ in range(UNCHANGED_REMEMBERED + 2):
        scene.do("Bo", "stand_in", player="p2")
    assert scene.send("Ada", "pause", id="again").answer == first
    assert not scene.state.paused


def test_a_long_id_takes_little_room_and_counts_once_after_a_restart():
    scene = game()
    first = scene.send("Ada", "buy", dice=3, id=long_id(1)).answer
    scene.save()
    assert len(scene.stored[-1]) < 120
    assert scene.restart().send("Ada", "buy", dice=3, id=long_id(1)).answer == first
    assert scene.send("Ada", "buy", dice=3, id=long_id(2)).answer != first


@pytest.mark.parametrize(
    "commands",
    [
        [("Bo", "stand_in", {"player": "p2"}), ("Bo", "take_back", {"player": "p2"})],
        [("Bo", "stand_in", {"player": "p2", "level": level}) for level in ("random", "casual")],
        [("Ada", "pause", {}), ("Ada", "resume", {})],
        [("Ada", "configure", {"hints": on}) for on in (True, False)],
        [("Ada", "make_host", {"player": "p2"}), ("Bo", "make_host", {"player": "p1"})],
    ],
)
def test_toggling_uses_only_the_senders_share_and_the_game_ends(commands):
    scene = game()
    before = scene.table.journal.size
    assert spend(scene, *commands) == "log_full"
    assert scene.table.journal.size - before < ROOM / 3
    scene.save()
    assert (
        scene.restart().table.journal.spent[scene.state.player_with_token(commands[0][0]).id]
        >= ROOM / 8
    )
    scene.do("Cy", "stand_in", player="p3").do("Cy", "take_back", player="p3")
    scene.play_until(lambda: scene.game.over)


def test_a_host_with_no_share_left_can_still_bring_the_game_to_an_end():
    scene = game().do("Ada", "pause")
    assert (
        spend(scene, *[("Ada", "configure", {"hints": on}) for on in (True, False)]) == "log_full"
    )
    scene.do("Ada", "resume").do("Ada", "remove", player="p2").do("Ada", "stand_in", player="p1")
    assert scene.table.next_bot(scene.now).seat == 0


def test_a_stored_table_that_one_player_has_filled_plays_to_its_end():
    scene = game()
    scene.save()
    fact = {"fact": "player_changed", "player": "p2", "stand_in": "casual"}
    scene.stored += [
        json.dumps({"facts": [fact], "command": ["p2", long_id(n)]}) for n in range(30)
    ]
    assert scene.restart().table.journal.size > ROOM
    assert scene.send("Bo", "take_back", player="p2", id=long_id(0)).answer < scene.state.seq
    scene.do("Ada", "configure", hints=True)
    answers = []
    scene.table.execute(lambda: hints.ask(scene.state, 0), scene.now, answers.append)
    assert answers == [scene.state.seq]
    scene.play_until(lambda: scene.game.over)


def test_coming_and_going_is_bounded_and_those_who_sit_can_still_start():
    scene = Scene(room=ROOM)
    for _ in range(ROOM // 100):
        if not (joined := scene.join("Eve")).accepted:
            break
        scene.do("new", "entropy", value="e" * 64)
        scene.do("new", "remove", player=scene.state.players[-1].id)
    assert joined.answer == "log_full"
    assert scene.do("Bo", "entropy", value="b" * 16).start().game.players == ("Ada", "Bo")


def test_only_bots_play_on_in_an_endless_game(monkeypatch):
    monkeypatch.setattr(allowance, "MOST_MOVES", 1)
    scene = Scene(1).in_hold()
    assert scene.send("Ada", "roll").answer == "log_full"
    scene.do("Ada", "stand_in", player="p1")
    scene.table.submit_for_bot(scene.game.legal_moves(0)[0], scene.state.seq, scene.now)
    assert scene.state.rolls == 1
