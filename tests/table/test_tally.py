"""The tally that rematches keep."""

from emerald_skulls.table.facts import Opened, Tallied
from emerald_skulls.table.handlers import setup
from emerald_skulls.table.journal import Journal
from tests.table.scene import Scene
from tests.tables import all_faces


def table_for(people):
    """Whoever tumbles first empties the pot."""
    return Scene(people, pace="together", rules=all_faces(2, pot=1))


def won_by(scene, name):
    [winner] = [player for player in scene.state.players if player.name == name]
    scene.start(first=winner.id).play_until(lambda: scene.game.over)
    return scene


def rematch(scene, keep=lambda fact: True):
    """Goes on to the rematch, loaded from its stored form."""
    journal = Journal()
    with journal.entry():
        journal.write([Opened("DDDDD", "seed", "en")])
        journal.write(filter(keep, setup.rematch_facts(scene.state)))
    scene.stored, _ = journal.drain()
    return scene.restart()


def wins(scene):
    room = scene.view["room"]
    names = [player["name"] for player in room["players"]]
    return dict(zip(names, room["tally"]["wins"], strict=True))


def test_each_game_counts_once_it_is_over():
    scene = table_for(2)
    assert scene.view["room"]["tally"] == {"games": 0, "wins": [0, 0], "opposition": 0}
    assert wins(won_by(scene, "Ada")) == wins(rematch(scene)) == {"Ada": 1, "Bo": 0}
    rematch(won_by(scene, "Ada"))
    assert won_by(scene, "Bo").view["room"]["tally"] == {
        "games": 3,
        "wins": [2, 1],
        "opposition": 0,
    }


def test_wins_follow_a_person_to_another_seat_and_name():
    scene = won_by(table_for(3), "Cy").do("Ada", "remove", player="p2")
    rematch(scene).do("Cy", "rename", player="p2", name="Cyrus")
    assert scene.join("Cy").accepted
    assert wins(scene) == {"Ada": 0, "Cyrus": 1, "Cy": 0}


def test_whoever_sits_a_game_out_comes_back_to_their_wins():
    scene = rematch(won_by(table_for(3), "Bo")).do("Bo", "remove", player="p2")
    assert wins(rematch(won_by(scene, "Cy"))) == {"Ada": 0, "Cy": 1}
    assert scene.join("Bo").accepted
    assert wins(scene) == {"Ada": 0, "Cy": 1, "Bo": 1}


def test_a_solo_loss_is_the_oppositions_win():
    scene = Scene(1, rules=all_faces("skull", pot=10)).start()
    rematch(scene.play_until(lambda: scene.game.over))
    assert scene.view["room"]["tally"] == {"games": 1, "wins": [0], "opposition": 1}


def test_a_rematch_that_was_stored_without_a_tally_starts_one():
    scene = rematch(won_by(table_for(2), "Ada"), keep=lambda fact: not isinstance(fact, Tallied))
    assert wins(won_by(scene, "Bo")) == {"Ada": 0, "Bo": 1}
