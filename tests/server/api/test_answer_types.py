"""OpenAPI and the socket's types describe what the server really sends."""

import json
import random

import pytest
from pydantic import TypeAdapter

from emerald_skulls.server.socket.messages import ClientMessage, ServerMessage, ViewChanges
from emerald_skulls.table.views.types import TableView
from tests.clock import server_with_clock, set_clock
from tests.clubs import club_of, finish, play, seated
from tests.nights import start_night
from tests.server.client import Seat, play_to_the_end
from tests.server.community import daily_player
from tests.server.routes import OF_COMMUNITY, OF_PLAY, ROUTES, route_for

NOT_JSON = {"invite_as_qr_code", "file_to_start_from", "season_table_as_csv"}


def assert_fits(model, text):
    """No key is missing or undeclared, and no value has another type."""
    adapter = TypeAdapter(model)
    read = adapter.validate_json(text, strict=True)
    assert json.loads(adapter.dump_json(read)) == json.loads(text)


def answers_about_a_ruleset(http):
    def post(route, **body):
        return http.post(f"/api/rulesets/{route}", json=body)

    rules = {"pot": 30}
    link = post("link", rules=rules, name="Mine", base="http://den.test/")
    return [
        ("check_ruleset", post("check", rules=rules)),
        ("write_ruleset", post("toml", rules=rules)),
        ("chances_of_entry", post("chances", rules=rules, table="bets", name="snatch")),
        ("show_ruleset", post("view", rules=rules)),
        ("make_link", link),
        ("open_link", post("shared", data=link.json()["link"].rpartition("/")[2])),
    ]


@pytest.fixture
def played(http):
    """The text of each route's answers, and of a socket's messages, over one short game."""
    opened = http.post("/api/tables", json={"name": "Ada", "pace": "relaxed", "rules": {"pot": 12}})
    ada = Seat(http, opened.json()["code"], opened.json()["token"])
    answers = [("open_table", opened), ("take_seat", ada.post("seats", {"name": "Bo"}))]
    replaced = ada.post("seats/1/token")
    bo = Seat(http, ada.code, replaced.json()["token"])
    with ada.socket() as page:
        page.next("state")
        page.command("configure", hints=True, first="p1")
        page.command("roll")
        page.say("react", reaction="cheer")
        page.next("reaction")
        answers += [
            ("look_at_table", http.get(ada.path)),
            ("send_command", ada.send("start")),
            ("look_at_table", http.get(ada.path, headers=ada.headers)),
            ("overviews_of_tables", http.post("/api/overviews", json={"seats": [ada.held]})),
            ("ask_for_hint", ada.post("hint")),
        ]
        play_to_the_end([ada, bo], random.Random(1))
        page.say("sync")
        page.next("state")
    answers += [
        ("replace_token", replaced),
        ("my_seat", ada.post("my-seat")),
        ("health", http.get("/healthz")),
        ("about_server", http.get("/api/server")),
        ("read_record", http.get(f"{ada.path}/record")),
        ("frames_of_record", http.post("/api/frames", json=ada.record())),
        ("review_table", http.get(f"{ada.path}/review")),
        ("review_file", http.post("/api/reviews?stream=true", json=ada.record())),
        ("odds_of_position", http.post("/api/odds", json={"hand": 3, "roll": [1, 2, 2]})),
        (
            "read_ruleset",
            http.post("/api/rulesets", content="pot = 30", headers={"content-type": "text/plain"}),
        ),
        ("rematch", ada.post("rematch")),
        *answers_about_a_ruleset(http),
    ]
    return answers, page.heard


def test_every_route_of_play_answers_with_its_declared_type(played):
    answers, _ = played
    assert {name for name, _ in answers} == OF_PLAY.keys() - NOT_JSON
    for name, answer in answers:
        for line in answer.raise_for_status().content.splitlines():
            assert_fits(ROUTES[name].response_model, line)


def run_a_club(http):
    """Returns its founder, who has a finished game, a running one and a lobby."""
    ada, bo, _ = club_of(http, "Ada", "Bo", "Cy")
    play(ada, bo)
    seats = seated(ada, bo)
    seats[0].do("add_bot", level="random")
    seats[0].do("start")
    finish(seats)
    seated(ada, bo)[0].do("start")
    ada.open_table()
    for route in ("s", "", "/tables", "/night", "/seasons/1"):
        ada.see(route)
    ada.do("/strike", game=ada.see("/seasons/1/games")["games"][0]["id"])
    ada.do("/invite", base="http://den.test/")
    ada.do("/seasons", after=1)
    ada.do("/remove", member=3)
    ada.do("/link")
    ada.do("/hand-on", member=2)
    bo.do("/leave")
    return ada


def use_a_profile(http, headers):
    def post(route, **body):
        return http.post(f"/api/profiles/{route}", json=body, headers=headers).json()

    unowned = Seat.host(http)
    post("me/seats", seats=[unowned.held])
    post("me/given-up", code=unowned.code)
    post("me/solo-history", games=[{"id": "a", "ended": 1, "note": "{}"}])
    post("me", goblin=1)
    for route in ("", "/games", "/figures", "/unfinished", "/solo-history"):
        http.get(f"/api/profiles/me{route}", headers=headers)
    code = post("me/transfer", base="http://den.test/")["link"].rpartition("/")[2]
    post("transfer/look", code=code)
    post("transfer/accept", code=code)
    post("me/only-here")
    post("me/delete")


def hold_a_night(http):
    founder, *_ = start_night(http, 3)
    founder.do("invite", base="http://den.test/")
    founder.do("rounds", after=0)
    founder.do("check-out", member=2)
    founder.do("close", round=1, table=1)
    founder.do("end")
    founder.look()


def play_the_daily_game(http):
    ada = daily_player.DailyPlayer(http, "Ada")
    ada.day()
    daily_player.finish(ada.sit())
    ada.get(f"/api/daily/{ada.day()['day']}/master")


def test_every_route_of_the_community_answers_with_its_declared_type(tmp_path):
    answers = []
    set_clock(tmp_path, "2027-01-31 12:00Z")
    with (
        server_with_clock(tmp_path, "--time-zone", "UTC") as server,
        server.client(event_hooks={"response": [answers.append]}) as http,
    ):
        use_a_profile(http, run_a_club(http).headers)
        hold_a_night(http)
        play_the_daily_game(http)
    checked = set()
    for answer in answers:
        route = route_for(answer.request.method, answer.url.path)
        if route.name in OF_COMMUNITY:
            assert_fits(route.response_model, answer.raise_for_status().content)
            checked.add(route.name)
    assert checked == OF_COMMUNITY.keys() - NOT_JSON


def test_openapi_names_the_keys_of_every_json_answer(http):
    document = http.get("/openapi.json").json()
    described = set()
    for path in document["paths"].values():
        for operation in path.values():
            for code, answer in operation["responses"].items():
                if content := answer.get("content", {}).get("application/json"):
                    for schema in content["schema"].get("anyOf", [content["schema"]]):
                        name = schema["$ref"].rpartition("/")[2]
                        assert document["components"]["schemas"][name]["required"]
                    if code.startswith("2"):
                        described.add(operation["summary"].lower().replace(" ", "_"))
    assert described == ROUTES.keys() - NOT_JSON


def test_every_socket_message_has_its_declared_type(played):
    _, messages = played
    kinds = {message["type"] for message in messages}
    assert kinds == {"state", "update", "ack", "refused", "ping", "reaction"}
    for message in messages:
        assert_fits(ServerMessage, json.dumps(message))


def test_an_update_may_hold_any_section_of_the_view():
    assert ViewChanges.__annotations__ == TableView.__annotations__


@pytest.mark.parametrize(("union", "kinds"), [(ClientMessage, 6), (ServerMessage, 6)])
def test_the_socket_unions_have_a_json_schema(union, kinds):
    schema = TypeAdapter(union).json_schema()
    assert len(schema.get("oneOf") or schema["anyOf"]) == kinds
