"""Going on rolls too, unless that would close somebody's bets."""

import pytest
from playwright.sync_api import expect

from tests.tables import all_faces, gather, personal_link


def placed(http, *names, **wish):
    """The seats at a table where Ada has placed one die, and may go on."""
    ada, *others = gather(http, *names, rules=all_faces(2, **wish.pop("rules", {})), **wish)
    ada.do("configure", countdowns={"first": 30, "later": 30})
    ada.start_first()
    ada.do("buy", dice=3)
    for other in others:
        other.do("pass")
    ada.do("roll")
    ada.do("place", level=2, numbered=1, skulls=0)
    return ada, *others


def since_placing(seat):
    moves = [move["do"] for move in seat.record()["moves"]]
    return moves[moves.index("place") + 1 :]


@pytest.mark.parametrize(
    "wish", [{}, {"pace": "together", "guests": ["Bo"], "rules": {"markers": 0}}]
)
def test_a_double_tap_goes_on_and_rolls_once_when_nobody_can_bet(http, visit, wish):
    (seat,) = placed(http, "Ada", **wish)
    ada = visit(personal_link(seat))
    ada.control("continue").dblclick()
    expect(ada.control("place").first).to_be_visible()
    assert since_placing(seat) == ["continue", "roll"]


@pytest.mark.parametrize("pace", ["live", "relaxed"])
def test_the_roll_waits_for_the_gamblers(http, visit, pace):
    seat, bo = placed(http, "Ada", "Bo", pace=pace)
    ada = visit(personal_link(seat))
    ada.control("continue").click()
    expect(ada.page.locator(".prompt")).to_contain_text("Shaking" if pace == "live" else "Bo")
    bo.do("bet", on="busted_fowl")
    bo.do("pass")
    expect(ada.control("place").first).to_be_visible()
    assert since_placing(seat) == ["continue", "bet", "roll"]


def test_on_one_device_the_roll_is_a_tap_of_its_own(http, visit):
    (seat,) = placed(http, "Ada", pace="together", guests=["Bo"])
    ada = visit(personal_link(seat))
    ada.control("continue").click()
    expect(ada.control("roll")).to_be_visible()
    assert since_placing(seat) == ["continue"]


def test_a_reload_in_between_leaves_the_roll_button(http, visit):
    seat, bo = placed(http, "Ada", "Bo", pace="relaxed")
    ada = visit(personal_link(seat))
    ada.control("continue").click()
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "hold")
    ada.page.reload()
    bo.do("pass")
    expect(ada.control("roll")).to_be_visible()
    assert since_placing(seat) == ["continue"]


@pytest.mark.parametrize("lost", ["continue", "roll"])
def test_a_command_lost_with_the_connection_is_made_once(http, visit, lost):
    (seat,) = placed(http, "Ada")
    dropped = []

    def relay(socket):
        server = socket.connect_to_server()

        def forward(message):
            if f'"do":"{lost}"' in message and not dropped:
                dropped.append(message)
                server.close()
                socket.close()
            else:
                server.send(message)

        socket.on_message(forward)

    ada = visit(personal_link(seat), prepare=lambda page: page.route_web_socket("**/socket", relay))
    ada.control("continue").click()
    expect(ada.control("place").first).to_be_visible()
    assert (len(dropped), since_placing(seat)) == (1, ["continue", "roll"])
