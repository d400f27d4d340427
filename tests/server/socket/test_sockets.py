import pytest

from tests.server.client import Seat


def test_updates_are_numbered_and_add_up_to_the_state(http):
    ada = Seat.host(http)
    with ada.socket() as page:
        state = page.next("state")
        ada.invite("Bo")
        for command in (
            {"do": "configure", "first": "p1"},
            {"do": "start"},
            {"do": "buy", "dice": 3},
        ):
            ack = page.command(**command)
        for update in (message for message in page.heard if message["type"] == "update"):
            assert update["n"] == state["n"] + 1
            state = update | {"view": state["view"] | update["view"]}
        page.say("sync")
        fresh = page.next("state")
    assert (fresh["you"], fresh["seq"], fresh["view"]) == ("p1", ack["seq"], state["view"])
    assert [event["do"] for event in fresh["log"]] == ["started", "buy"]


def test_the_servers_clock_rolls_a_waiting_roll(http):
    ada = Seat.host(http)
    ada.invite("Bo")
    ada.do("configure", countdowns={"first": 1})
    ada.start_first()
    with ada.socket() as page:
        page.command("buy", dice=3)
        page.command("roll")
        page.next(
            "update", where=lambda update: any("faces" in event for event in update["events"])
        )
    assert ada.record()["moves"][1]["do"] == "roll"


def test_a_spectator_sees_the_table_and_cannot_act(http):
    ada = Seat.host(http)
    with Seat(http, ada.code, None).socket() as page:
        state = page.next("state")
        assert (state["you"], state["view"]["room"]["spectators"]) == (None, 1)
        assert page.command("start")["error"] == "not_seated"


def test_a_removed_player_is_told_that_they_have_no_seat(http):
    ada = Seat.host(http)
    with ada.invite("Bo").socket() as page:
        assert page.next("state")["you"] == "p2"
        ada.do("remove", player="p2")
        assert page.next("state")["you"] is None


def test_a_reaction_reaches_everyone(http):
    ada = Seat.host(http)
    with ada.socket() as one, ada.invite("Bo").socket() as other:
        one.next("state")
        other.next("state")
        other.say("react", reaction="gasp")
        assert one.next("reaction") == {"type": "reaction", "player": "p2", "reaction": "gasp"}


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": "chat"}', b"\xff", "[" * 15])
def test_nonsense_is_refused_and_the_socket_goes_on(http, text):
    with Seat.host(http).socket() as page:
        page.line.send(text)
        assert page.next("refused")["error"] == "bad_request"
        assert page.command("start")["type"] == "ack"


def test_a_malformed_command_is_refused_by_its_id(http):
    with Seat.host(http).socket() as page:
        refusal = page.command("buy", dice="3", id="mine")
    assert (refusal["id"], refusal["error"]) == ("mine", "bad_request")
    assert "dice" in refusal["message"]


@pytest.mark.parametrize(
    ("code", "origin", "error"),
    [("AAAAA", None, "no_such_table"), (None, "https://elsewhere.example", "wrong_origin")],
)
def test_a_hopeless_socket_is_told_why_and_closed_for_good(http, code, origin, error):
    with Seat(http, code or Seat.host(http).code, None).socket(origin=origin) as page:
        assert page.next("refused", "state")["error"] == error
        assert page.close_code() == 4000
