import pytest

from emerald_skulls.table.handlers import seating, setup
from emerald_skulls.table.journal import Journal
from tests.table.scene import Page, Scene


def names(scene):
    return [player["name"] for player in scene.view["room"]["players"]]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  小\u3000明 ", "小 明"),
        ("Zoe\u0308", "Zoë"),
        ("a\nb\x00\x1b", "a b"),
        ("👩‍👩‍👧 🎲", "👩‍👩‍👧 🎲"),
        ("\u202eمريم", "مريم"),
        ("<img src=x>", "<img src=x>"),
        ("x\ud800", "x"),
        ("❤️", "❤️"),
        ("Адам", "Адам"),
        ("अनिल", "अनिल"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, shown):
    scene = Scene(1)
    assert scene.join(typed).accepted
    assert names(scene) == ["Ada", shown]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("", "name_blank"),
        (" \t\u3000", "name_blank"),
        ("\u200b\u200d\u3164\ufe0f", "name_blank"),
        ("x" * 200, "name_too_long"),
        ("Ada", "name_taken"),
        ("ＡＤＡ\u200d", "name_taken"),
        ("\u034f", "name_blank"),
        ("\u17b4\u180b\U000e0100", "name_blank"),
        ("\u0301", "name_blank"),
        ("Ada\u034f", "name_taken"),
        ("A\u17b5da", "name_taken"),
        ("\u0410da", "name_taken"),
        ("\u0391D\u0410", "name_taken"),
        ("\u0430\u0501\u0430", "name_taken"),
    ],
)
def test_an_unusable_name_is_refused_and_grants_no_seat(typed, error):
    scene = Scene(1)
    assert scene.join(typed).answer == error
    assert scene.state.player_with_token("new") is None


@pytest.mark.parametrize(
    ("one", "other"),
    [("Alice", "AIice"), ("Ian", "\u0406an"), ("Zoë", "Zo\u0451"), ("小力", "小カ"), ("B0", "BO")],
)
def test_names_that_look_the_same_cannot_share_a_table(one, other):
    scene = Scene(1)
    assert scene.join(one, "one").accepted
    assert scene.join(other, "other").answer == "name_taken"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ian", "Lan"),
        ("Amie", "Arnie"),
        ("Zoe", "Zoë"),
        ("小土", "小士"),
        ("小伟", "小玮"),
        ("Аня", "Ася"),
        ("Анна", "Anna"),
        ("राम", "रमा"),
        ("민수", "민서"),
        ("👍", "👍🏽"),
    ],
)
def test_real_names_that_are_merely_close_can_share_a_table(one, other):
    scene = Scene(1)
    assert scene.join(one, "one").accepted
    assert scene.join(other, "other").accepted


def test_a_stored_table_with_names_that_would_be_refused_opens_and_plays():
    scene = Scene(3, rules={"pot": 5})
    for plain, odd in (("Bo", "\\u0410da"), ("Cy", "\\u034f")):
        scene.stored[0] = scene.stored[0].replace(f'"name":"{plain}"', f'"name":"{odd}"')
    assert scene.restart().join("Di").accepted
    assert scene.start().game.players == ("Ada", "\u0410da", "\u034f", "Di")


def test_a_name_can_be_corrected_in_the_lobby_by_its_owner():
    scene = Scene(pace="together", guests=["Gux"])
    scene.do("Ada", "rename", player="p1", name=" ADA ").do(
        "Ada", "rename", player="p2", name="Gus"
    )
    assert scene.send("Ada", "rename", player="p3", name="Fool").answer == "not_your_seat"
    assert scene.send("Bo", "rename", player="p3", name="gus").answer == "name_taken"
    scene.start().save()
    assert scene.restart().game.players == ("ADA", "Gus", "Bo")
    assert scene.send("Bo", "rename", player="p3", name="Bob").answer == "already_started"


@pytest.mark.parametrize("started", [False, True])
def test_a_host_who_leaves_is_followed_by_someone_who_is_there(started):
    scene = Scene(3).start() if started else Scene(3)
    assert scene.leave("Bo").do("Ada", "remove", player="p1").state.host == "p3"


@pytest.mark.parametrize("remover", ["Ada", "Bo"])
def test_whoever_left_a_game_can_sit_down_at_its_rematch(remover):
    scene = Scene(8, pace="relaxed", rules={"pot": 5}).start()
    scene.play_until(lambda: scene.game.over).do(remover, "remove", player="p2")
    rematch = Journal()
    with rematch.entry():
        rematch.write(setup.rematch_facts(scene.state))
        rematch.write(seating.join(rematch.state, "Bo", "new"))
    assert not any(player.bot for player in rematch.state.players)
    assert rematch.state.player(rematch.state.settings["first"]).name == "Cy"


def test_a_bot_in_a_stored_rematch_gives_a_persons_name_back():
    scene = Scene(1, bots=["casual"] * 7)
    scene.stored[0] = scene.stored[0].replace("Snaggle", "Bo")
    assert scene.restart().join("Mudwort").answer == "name_taken"
    assert scene.join("Bo").accepted
    assert names(scene).count("Bo") == 1


def test_a_table_has_eight_seats_and_each_bot_a_name_of_its_own():
    scene = Scene(1, bots=["casual"] * 7)
    assert len(set(names(scene))) == 8
    assert scene.join("Bo").answer == "table_full"


def test_a_host_who_leaves_the_lobby_is_followed_by_the_next_person():
    scene = Scene(2, bots=["casual"]).do("Ada", "remove", player="p1")
    assert scene.state.host == scene.state.player_with_token("Bo").id
    assert scene.legal(1) == {"start"}


def test_the_next_to_come_hosts_a_lobby_that_everyone_has_left():
    scene = Scene(1).do("Ada", "remove", player="p1")
    scene.join("Bo")
    assert scene.do("new", "start").game.players == ("Bo",)


@pytest.mark.parametrize("started", [False, True])
def test_a_host_who_stays_away_is_followed_by_someone_who_is_there(started):
    scene = Scene(3).start(first="p3") if started else Scene(3)
    assert scene.leave("Bo").leave("Ada").wait(29).state.host == "p1"
    assert scene.wait(2).state.host == "p3"


def test_a_host_who_is_soon_back_keeps_the_role():
    scene = Scene().leave("Ada").wait(20)
    scene.pages.append(Page("Ada"))
    assert scene.wait(60).state.host == "p1"


def test_a_player_removed_from_a_game_leaves_a_bot_and_a_dead_token():
    scene = Scene().in_hold().do("Ada", "remove", player="p2")
    assert scene.view["room"]["players"][1]["bot"] == "casual"
    assert scene.send("Bo", "pass").answer == "not_seated"


def test_a_bot_stands_in_for_an_idle_tumbler_after_a_visible_countdown():
    scene = Scene().start().wait(39)
    assert scene.clock is None
    assert scene.wait(2).clock == {"kind": "stand_in", "ms_left": 19000, "ms_total": 20000}
    assert scene.wait(20).state.players[0].stand_in == "casual"
    assert scene.do("Ada", "take_back", player="p1").state.players[0].stand_in is None


def test_the_countdown_starts_sooner_for_a_tumbler_whose_page_is_gone():
    scene = Scene().start().leave("Ada").wait(6)
    assert scene.clock["kind"] == "stand_in"


def test_a_tumbler_whose_page_comes_back_gets_their_time_again():
    scene = Scene().start().leave("Ada").wait(20)
    scene.pages.append(Page("Ada"))
    assert scene.wait(15).state.players[0].stand_in is None


@pytest.mark.parametrize(
    "scene", [lambda: Scene(1), lambda: Scene(1, bots=["casual"]), lambda: Scene(pace="relaxed")]
)
def test_nobody_is_hurried_when_nobody_waits_or_no_clock_runs(scene):
    assert scene().start().wait(3600).state.players[0].stand_in is None


def test_a_game_that_everyone_has_put_down_waits_for_the_last_person():
    scene = Scene().start(first="p2").do("Ada", "stand_in", player="p1").wait(3600)
    assert [player.stand_in for player in scene.state.players] == ["casual", None]
    scene.do("Ada", "take_back", player="p1").wait(41)
    assert scene.clock["kind"] == "stand_in"


def test_a_move_takes_the_seat_back_from_a_stand_in():
    scene = Scene().in_hold().do("Ada", "stand_in", player="p2", level="random")
    assert scene.do("Bo", "pass").state.players[1].stand_in is None


@pytest.mark.parametrize(
    ("rules", "length", "pot"),
    [
        ("standard", "short", 60),
        ("standard", "full", 120),
        ("literal", "long", 360),
        ({"pot": 7}, "long", 7),
    ],
)
def test_the_length_scales_the_pot_unless_the_rules_name_one(rules, length, pot):
    scene = Scene(3, rules=rules).do("Ada", "configure", length=length)
    assert scene.view["room"]["pots"][length] == scene.start().game.pot == pot


def test_chance_picks_each_seat_to_start():
    firsts = {Scene(3, seed=str(seed)).do("Ada", "start").game.tumbler for seed in range(20)}
    assert firsts == {0, 1, 2}


def test_a_rematch_keeps_the_players_and_settings_and_the_next_seat_starts():
    scene = Scene(4, pace="relaxed", rules={"pot": 5}).do("Ada", "remove", player="p2")
    scene.start(first="p3").play_until(lambda: scene.game.over)
    rematch = Journal()
    with rematch.entry():
        rematch.write(setup.rematch_facts(scene.state))
        rematch.write(setup.start(rematch.state))
    game = rematch.state.game
    assert (game.players, game.tumbler, game.pot) == (("Ada", "Cy", "Di"), 2, 5)
    assert (rematch.state.pace, rematch.state.player_with_token("Ada").id) == (
        "relaxed",
        rematch.state.host,
    )
