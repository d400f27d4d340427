from tests.table.scene import NAMES, Scene


def hold_with_round_trips(*round_trips):
    """A hold in which Ada tumbles, and the gamblers have these round trips."""
    scene = Scene(len(round_trips) + 1)
    for page, round_trip in zip(scene.pages[1:], round_trips, strict=True):
        page.round_trip = round_trip
    return scene.in_hold()


def race(scene, head_start):
    """Send rival bets: Bo's arrives first, and Cy's after the given gap."""
    scene.wait(1).send("Bo", "bet", on="final_jewel")
    scene.wait(head_start).send("Cy", "bet", on="final_jewel")
    return [NAMES[seat] for seat in scene.wait(1).game.bets["final_jewel"]]


def test_the_bet_sent_first_beats_the_faster_connection():
    assert race(hold_with_round_trips(0, 0.25), head_start=0.19) == ["Cy", "Bo"]


def test_a_slow_connection_does_not_excuse_a_bet_sent_later():
    assert race(hold_with_round_trips(0, 0.25), head_start=0.26) == ["Bo", "Cy"]


def test_the_credit_is_at_most_300_ms():
    assert race(hold_with_round_trips(0, 5), head_start=0.29) == ["Cy", "Bo"]
    assert race(hold_with_round_trips(0, 5), head_start=0.31) == ["Bo", "Cy"]


def test_the_credit_is_fixed_when_the_hold_opens():
    scene = hold_with_round_trips(0, 0)
    scene.pages[2].round_trip = 0.3
    assert race(scene, head_start=0.01) == ["Bo", "Cy"]


def test_a_slow_second_tab_earns_no_credit():
    scene = Scene(3)
    scene.pages.append(type(scene.pages[2])("Cy", round_trip=0.3))
    assert race(scene.in_hold(), head_start=0.01) == ["Bo", "Cy"]


def test_a_bet_waits_just_as_long_as_a_rival_could_have_been_sooner():
    scene = hold_with_round_trips(0.05, 0.25)
    sent = scene.send("Bo", "bet", on="final_jewel")
    scene.wait(0.19)
    assert sent.answer is None
    scene.wait(0.02)
    assert sent.accepted


def test_a_bet_does_not_wait_for_faster_connections_or_for_rivals_who_have_passed():
    scene = hold_with_round_trips(0.05, 0.25)
    assert scene.send("Cy", "bet", on="final_jewel").accepted
    assert scene.do("Cy", "pass").send("Bo", "bet", on="final_jewel").accepted


def test_a_pass_never_overtakes_its_senders_bet():
    scene = hold_with_round_trips(0, 0.25)
    bet, passing = scene.send("Bo", "bet", on="final_jewel"), scene.send("Bo", "pass")
    scene.wait(1)
    assert bet.answer < passing.answer


def test_a_pass_does_not_wait_for_slow_rivals():
    assert hold_with_round_trips(0, 0.25).send("Bo", "pass").accepted


def test_a_slow_connection_gets_its_whole_countdown():
    scene = hold_with_round_trips(0.25).do("Ada", "roll").wait(5.2).do("Bo", "bet", on="grim_grin")
    assert scene.wait(0.1).state.rolls == 1


def test_the_roll_waits_for_a_bet_that_came_in_time_but_not_for_later_ones():
    scene = hold_with_round_trips(0, 0.25).do("Ada", "roll").wait(5.2)
    in_time = scene.send("Bo", "bet", on="grim_grin")
    assert scene.wait(0.1).send("Bo", "bet", on="grim_grin").answer == "bets_closed"
    assert scene.wait(0.2).state.rolls == 1
    assert in_time.accepted


def test_seven_bets_in_one_instant_fill_the_side_and_the_rest_keep_their_markers():
    scene = hold_with_round_trips(0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.07)
    seen = scene.state.seq
    bets = [scene.send(name, "bet", on="busted_fowl", seq=seen) for name in NAMES[1:]]
    scene.wait(1)
    assert scene.game.bets == {"busted_fowl": (7, 6, 5)}
    assert [bet.answer for bet in bets[:4]] == ["side_full"] * 4
    assert [scene.game.markers(seat) for seat in range(1, 8)] == [2, 2, 2, 2, 1, 1, 1]
