"""At a club's table, neither the host nor a loser can bend the places that ratings are made of."""

from dataclasses import replace
from random import Random

import pytest

from emerald_skulls.community.results import countings, places
from emerald_skulls.table.facts import OpenedFor, RematchOf
from emerald_skulls.table.handlers import seating
from emerald_skulls.table.timing.clocks import CLUB_PATIENCE
from tests.table.scene import COMMAND, Page, Scene, Sent

CLUB = OpenedFor({"kind": "club", "club": "c", "season": 1})
PATIENCE = {"live": 60, "relaxed": CLUB_PATIENCE, "together": CLUB_PATIENCE}
TRICKS = [
    {"do": "pause"},
    {"do": "configure", "pace": "relaxed"},
    {"do": "configure", "hints": True},
    {"do": "configure", "countdowns": {"first": 1}},
    {"do": "stand_in", "player": "p2", "level": "random"},
    {"do": "take_back", "player": "p2"},
    {"do": "remove", "player": "p3"},
]


def club_table(pace, *facts, people=3, seed=0):
    """A lobby whose host is Ada."""
    scene = Scene(people, seed=str(seed), pace=pace, rules={"pot": 12})
    scene.config = replace(scene.config, wall_clock=lambda: scene.now)
    scene.restart().table.execute(lambda: [CLUB, *facts], scene.now, Sent().reply)
    return scene


def reissue(scene, seat):
    def replace_token():
        return seating.replace_token(scene.state, scene.state.players[0], seat, "new")

    sent = Sent()
    scene.table.execute(replace_token, scene.now, sent.reply, ("p1", f"at {scene.state.seq}"))
    return sent


def moves_of(scene, seat):
    return [command for command in scene.view["legal"][seat] if command["do"] != "sit_out"]


def let_bots_move(scene, chance):
    for seat, player in enumerate(scene.state.players):
        if player.active_bot and (moves := moves_of(scene, seat)):
            move = COMMAND.validate_python({"id": 0, **chance.choice(moves)}).to_move(seat)
            scene.table.submit_for_bot(move, scene.state.seq, scene.now)
    scene.wait(0)


def misbehave(scene, chance, calls_bots):
    """Ada tries whatever a host or a loser might, short of leaving for good."""
    match chance.randrange(6):
        case 0:
            assert not scene.send("Ada", **chance.choice(TRICKS)).accepted
        case 1:
            assert not reissue(scene, chance.randrange(3)).accepted
        case 2 if calls_bots:
            scene.send("Ada", "stand_in", player="p1")
        case 3:
            scene.leave("Ada")
        case 4:
            scene.leave("Ada").pages.append(Page("Ada"))
    scene.send("Ada", "take_back", player="p1")


@pytest.mark.parametrize("pace", PATIENCE)
@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_host_does_the_game_ends_and_only_her_own_place_can_fall(pace, seed):
    chance, scene = Random(seed), club_table(pace, seed=seed).start()
    sulks_after, idle = chance.randrange(40), 0
    leaves_after = sulks_after + 10 if seed % 4 == 0 else None

    while not scene.game.over:
        played = len(scene.game.moves)
        if leaves_after and played >= leaves_after:
            scene.send("Ada", "remove", player="p1")
        if not scene.state.players[0].bot:
            misbehave(scene, chance, calls_bots=seed % 2 == 0)
        let_bots_move(scene, chance)
        for seat in (0, 1, 2) if played < sulks_after else (1, 2):
            while moves := moves_of(scene, seat):
                if not scene.send(scene.state.players[seat].name, **chance.choice(moves)).accepted:
                    break  # A live bet is waiting its turn.
        scene.wait(PATIENCE[pace] / 6)
        if not scene.state.players[0].bot:
            scene.send("Ada", "take_back", player="p1")
        idle = idle + 1 if len(scene.game.moves) == played else 0
        assert idle < 20, "the others have been kept waiting for over three times the patience"

    summary = scene.game.summary()
    final = places(summary["gears"], summary["winners"], solo=False)
    ada, bo, cy = countings(final, scene.table.journal.conduct.seats)
    assert (bo.how, cy.how) == ("played", "played")
    assert ada.place >= final[0]
    assert bo.place <= final[1]
    assert cy.place <= final[2]
    assert (bo.place < cy.place, bo.place > cy.place) == (final[1] < final[2], final[1] > final[2])


@pytest.mark.parametrize("trick", TRICKS)
def test_a_host_is_told_why(trick):
    assert club_table("live").start().send("Ada", **trick).answer == "club_game_running"


def test_a_wait_of_days_outlasts_a_restart_and_needs_someone_who_is_waiting():
    scene = club_table("relaxed", people=2).start().wait(CLUB_PATIENCE - 100)
    scene.save()
    ada = scene.restart().wait(99).state.players[0]
    assert (ada.stand_in, scene.clock["kind"]) == (None, "stand_in")

    scene.leave("Bo").wait(CLUB_PATIENCE).pages.append(Page("Bo"))
    assert not ada.stand_in
    scene.wait(20)
    assert ada.stand_in == "casual"
    assert scene.send("Ada", "take_back", player="p1").answer == "move_first"
    scene.do("Ada", "buy", dice=3)
    assert not ada.stand_in


def test_coming_back_earns_more_time_only_once_a_move():
    scene = club_table("live", people=2).start()
    for _ in range(4):
        assert not scene.state.players[0].stand_in
        scene.leave("Ada").wait(5).pages.append(Page("Ada"))
        scene.wait(5)
    assert scene.wait(5).state.players[0].stand_in


@pytest.mark.parametrize(
    ("pace", "facts", "refused"),
    [("live", [], True), ("relaxed", [RematchOf(["AAAAA"])], True), ("relaxed", [], False)],
)
def test_nobody_is_started_into_a_game_that_they_would_lose_unawares(pace, facts, refused):
    scene = club_table(pace, *facts).leave("Cy")
    assert (scene.send("Ada", "start").answer == "players_away") == refused
