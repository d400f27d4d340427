"""OpenAPI and the socket's types describe what the server really sends."""

import json
import random

import pytest
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from emerald_skulls.server.api import overviews, records, seats, status, tables
from emerald_skulls.server.api.coach import hints, odds, reviews
from emerald_skulls.server.api.rulesets import editor, files, links
from emerald_skulls.server.socket.messages import ClientMessage, ServerMessage, ViewChanges
from emerald_skulls.table.views.types import TableView
from tests.server.client import Seat, play_to_the_end

OF_RULESETS = (editor, files, links)
MODELS = {
    route.name: route.response_model
    for topic in (hints, odds, overviews, records, reviews, *OF_RULESETS, seats, status, tables)
    for route in topic.router.routes
    if isinstance(route, APIRoute)
}
NOT_JSON = {"invite_as_qr_code", "file_to_start_from"}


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


def test_every_route_answers_with_its_declared_type(played):
    answers, _ = played
    assert {name for name, _ in answers} == MODELS.keys() - NOT_JSON
    for name, answer in answers:
        for line in answer.raise_for_status().content.splitlines():
            assert_fits(MODELS[name], line)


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
    assert described >= MODELS.keys() - NOT_JSON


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
