"""How a game counts when a seat was left, stood in for or taken over by the host."""

from dataclasses import replace

import pytest

from emerald_skulls.community.results import countings, places, win_shares
from emerald_skulls.rules.moves import Move
from emerald_skulls.table.conduct import Conduct, Takeover
from emerald_skulls.table.handlers import seating
from emerald_skulls.table.journal import Journal
from tests.table.scene import Scene

HOST = 0


def taken(gears, share_won):
    return Conduct(takeover=Takeover(HOST, gears, share_won))


def test_places_follow_the_winners_and_then_the_gears():
    assert places([9, 9, 4, 4, 1], [1], solo=False) == [2, 1, 3, 3, 5]
    assert [places([9], winners, solo=True) for winners in ([0], [])] == [[1], [2]]


@pytest.mark.parametrize(
    ("final", "conduct", "how", "counted"),
    [
        ([2, 1, 3], Conduct(moves=8), "played", [2, 1, 3]),
        ([2, 1, 3], Conduct(moves=8, stand_in_moves=2), "played", [2, 1, 3]),
        ([2, 1, 3], Conduct(moves=8, stand_in_moves=3), "forfeited", [1, 3, 2]),
        ([2, 1, 3], Conduct(80, 1, strong_stand_in=True), "forfeited", [1, 3, 2]),
        ([2, 1, 3], Conduct(left=True), "forfeited", [1, 3, 2]),
        # The host sinks a leader, early or late.
        ([1, 3, 2], taken([0, 5, 2], 0.1), "frozen", [2, 1, 3]),
        ([1, 3, 2], taken([9, 30, 40], 0.9), "frozen", [1, 2, 3]),
        # The host lifts a loser, or a loser stalls until the host puts a bot in.
        ([2, 1, 3], taken([30, 9, 20], 0.6), "frozen", [1, 3, 2]),
        # It was too early to tell.
        ([2, 1, 3], taken([5, 0, 0], 0.1), "void", [1, None, 2]),
        ([1, 3, 2], taken([0, 0, 0], 0), "void", [1, None, 2]),
    ],
)
def test_how_the_second_seat_counts(final, conduct, how, counted):
    found = countings(final, {1: conduct})
    assert (found[1].how, [each.place for each in found]) == (how, counted)
    assert sum(win_shares(found)) == 1


def test_nobody_wins_by_giving_up():
    assert win_shares(countings([1], {0: Conduct(left=True)})) == [0]
    assert win_shares(countings([1, 2], {0: Conduct(left=True), 1: Conduct(left=True)})) == [0, 0]


@pytest.fixture
def scene():
    """It is Bo's go, and Ada is the host."""
    scene = Scene(pace="relaxed")
    scene.config = replace(scene.config, bot_levels=("casual", "master"))
    scene.table = type(scene.table)(scene.stored, scene.config, scene.table.presence, scene.now)
    return scene.do("Ada", "configure", first="p2").do("Ada", "start")


def bot_buys(scene):
    scene.table.submit_for_bot(
        Move.from_dict({"seat": 1, "do": "buy", "dice": 3}), scene.state.seq, 0
    )


def conduct_of_bo(scene):
    """Checks too that a table loaded from its log finds the same."""
    live = scene.table.journal
    scene.stored += live.drain()[0]
    assert Journal(scene.stored).conduct.seats == live.conduct.seats
    return live.conduct.seats[1]


def test_a_stand_in_is_the_doing_of_a_player_who_calls_it(scene):
    bot_buys(scene.do("Bo", "stand_in", player="p2", level="master"))
    assert conduct_of_bo(scene) == Conduct(1, 1, strong_stand_in=True)


def test_the_hosts_stand_in_takes_a_seat_over_when_it_moves(scene):
    scene.do("Ada", "stand_in", player="p2", level="master")
    assert conduct_of_bo(scene) == Conduct()
    bot_buys(scene)
    assert conduct_of_bo(scene) == taken([0, 0], 0)


def test_a_player_who_moves_before_the_stand_in_loses_nothing(scene):
    scene.do("Ada", "stand_in", player="p2", level="master").do("Bo", "buy", dice=3)
    assert conduct_of_bo(scene) == Conduct(moves=1)


@pytest.mark.parametrize(
    ("sender", "conduct"), [("Bo", Conduct(left=True)), ("Ada", taken([0, 0], 0))]
)
def test_leaving_is_told_from_being_removed(scene, sender, conduct):
    assert conduct_of_bo(scene.do(sender, "remove", player="p2")) == conduct


def test_what_a_reissued_token_does_is_not_held_against_the_player(scene):
    state = scene.state
    scene.table.execute(
        lambda: seating.replace_token(state, state.players[HOST], 1, "new"),
        scene.now,
        lambda answer: None,
        ("p1", "new"),
    )
    assert conduct_of_bo(scene.do("new", "remove", player="p2")) == taken([0, 0], 0)
