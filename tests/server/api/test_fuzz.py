"""Whatever is sent to a real table: never a 500, and never a change from a refused command."""

import json
from itertools import count

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.nights import start_night
from tests.server.client import Seat
from tests.server.routes import needs_a_link
from tests.servers import running_server

# No shrinking: the tables change from example to example, so it would only mislead.
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
_ids = count()

AT_THE_DOOR = {"no_profile", "no_such_club", "no_such_night", "not_a_member", "not_the_founder"}
"""A route that gives only these refusals has not been fuzzed."""

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
small = st.integers(-1, 8)
name = st.sampled_from(["Cy", " ", "Ada", "<b>"])
player = st.sampled_from(["p1", "p2", "p3", "p9"])
level = st.sampled_from(["casual", "os:system"])
rules = st.dictionaries(
    st.sampled_from(["pot", "faces", "cards", "extends", "bets", "pay", "opposition", "room"]),
    anything | small,
    max_size=2,
)
FIELDS = {
    "buy": {"dice": small},
    "bet": {"on": st.sampled_from(["grim_grin", "busted_fowl", "nothing"])},
    "place": {"level": small, "numbered": small, "skulls": small},
    "cash": {"payout": st.sampled_from(["standard", "mad_nargash"])},
    "configure": {"rules": rules, "first": player},
    "add_bot": {"level": level},
    "add_guest": {"name": name},
    "entropy": {"value": st.just("0" * 16)},
    "rename": {"player": player, "name": st.text(max_size=25)},
    "stand_in": {"player": player, "level": level},
    **{do: {"player": player} for do in ("remove", "make_host", "take_back")},
    **{do: {} for do in ("start", "pause", "resume", "roll", "continue", "stop", "cube", "pick")},
    **{do: {} for do in ("bust", "pass", "sit_out")},
}
OFTEN_LEGAL = [{"do": "buy", "dice": 3}, *({"do": do} for do in ("start", "roll", "pass", "pause"))]
plausible = st.one_of(
    st.fixed_dictionaries({"do": st.just(do), **fields}, optional={"seat": small, "seq": small})
    for do, fields in FIELDS.items()
)


@st.composite
def spoiled(draw, documents):
    document = draw(documents)
    return document | {draw(st.sampled_from([*document, "id", "extra"])): draw(anything)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server"), "--limits", 0) as server:
        yield server


def party(http, moves):
    """Two people, some moves after the lobby. No clock runs, so only a command changes anything."""
    ada = Seat.host(http, pace="relaxed", rules={"pot": 1})
    seats = [ada, ada.invite("Bo")]
    for _ in range(moves):
        turns = [(seat, legal[0]) for seat in seats if (legal := seat.look()["legal"])]
        if not turns:
            break
        seat, command = turns[0]
        seat.do(**command)
    return seats


def state_of(table):
    seen = table.http.get(table.path).json()
    for each in seen["view"]["room"]["players"]:
        del each["online"]
    return seen


def has_bots(state):
    return any(each["bot"] or each["stand_in"] for each in state["view"]["room"]["players"])


def operations(http, mode):
    """Every route in OpenAPI for which there is input of this kind."""
    schema = schemathesis.openapi.from_dict(http.get("/openapi.json").json())
    every = (found.ok() for found in schema.get_all_operations())
    return [each for each in every if mode.is_positive or each.body or each.query]


def call(server, case, headers):
    """The default of 10 s is too short for the first odds, which wait for the solver."""
    return case.call(server.url, headers=headers, proxies={"http": ""}, timeout=300)


def error_of(answer):
    return answer.json()["error"] if answer.status_code >= 400 else None


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_to_any_route_breaks_the_server_or_changes_what_it_refuses(server, http, mode):
    statuses = {}
    for operation in operations(http, mode):
        seen = statuses[operation.label] = set()
        at_table = "{code}" in operation.path
        for moves in (0, 3, 500) if at_table else (0,):
            fuzz(server, operation, mode, party(http, moves), seen)
    assert (422 if mode.is_negative else 200) in statuses["POST /api/profiles/me/seats"]
    assert statuses["POST /api/tables/{code}/commands"] >= (
        {422} if mode.is_negative else {200, 409}
    )


def fuzz(server, operation, mode, seats, statuses):
    ada = seats[0]
    key = ada.http.post("/api/profiles", json={"name": "Cy"}).json()["key"]
    errors = set()

    @settings(seeded, max_examples=40 if operation.path.endswith("commands") else 6)
    @given(operation.as_strategy(generation_mode=mode), st.sampled_from(seats))
    def send(case, seat):
        if "{code}" in operation.path:
            case.path_parameters["code"] = ada.code
        before = state_of(ada)
        headers = seat.headers | {"X-Profile-Key": key}
        answer = call(server, case, headers)
        statuses.add(answer.status_code)
        errors.add(error_of(answer))
        assert answer.status_code < 500, answer.text
        if answer.status_code >= 400:
            assert answer.json().keys() == {"error", "message", "details"}
            assert has_bots(before) or state_of(ada) == before

    send()
    # The next test takes the routes that need a link past their door.
    assert errors - AT_THE_DOOR or needs_a_link(operation.definition.raw), operation.label


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_of_a_founder_to_any_route_of_a_club_or_night_breaks_it(server, http, mode):
    statuses = set()
    for operation in operations(http, mode):
        if needs_a_link(operation.definition.raw):
            fuzz_club(server, operation, mode, start_night(http, 2)[0], statuses)
    assert statuses >= ({422} if mode.is_negative else {200, 201, 404})


def fuzz_club(server, operation, mode, founder, statuses):
    headers, errors = founder.club | {"X-Night-Link": founder.link}, set()

    def state():
        return [founder.http.get(at, headers=headers).json() for at in ("/api/club", "/api/night")]

    @settings(seeded, max_examples=6)
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        before = state()
        answer = call(server, case, headers)
        statuses.add(answer.status_code)
        errors.add(error_of(answer))
        assert answer.status_code < 500, answer.text
        assert answer.status_code < 400 or state() == before

    send()
    assert errors - AT_THE_DOOR, operation.label


def test_no_request_of_a_founder_breaks_a_club_night_or_changes_what_it_refuses(http):
    founder, *_ = start_night(http, 6)
    numbers = st.integers(0, 2) | st.integers()
    bodies = {
        "check-in": {},
        "check-out": {"member": numbers},
        "close": {"round": numbers, "table": numbers},
        "invite": {"base": st.just("http://den.test/")},
        "rounds": {"after": numbers},
    }
    statuses = set()

    @settings(seeded, max_examples=60)
    @given(st.sampled_from(sorted(bodies)), st.data())
    def send(route, data):
        plain = st.fixed_dictionaries(bodies[route])
        body = json.dumps(data.draw(plain | spoiled(plain)))
        headers = {"Content-Type": "application/json", "X-Night-Link": founder.link}
        before = founder.look()
        answer = http.post(f"/api/night/{route}", content=body, headers=headers | founder.headers)
        statuses.add(answer.status_code)
        assert answer.status_code == 200 or founder.look() == before

    send()
    assert {200, 404, 422} <= statuses <= {200, 404, 409, 422}


def test_a_record_that_is_spoiled_anywhere_gets_frames_or_a_refusal(http):
    record = party(http, 500)[0].record()
    statuses = set()

    @settings(seeded, max_examples=100)
    @given(st.data())
    def send(data):
        moves = list(record["moves"])
        number = data.draw(st.integers(0, len(moves) - 1))
        moves[number] = data.draw(spoiled(st.just(moves[number])))
        upload = data.draw(st.just(record | {"moves": moves}) | spoiled(st.just(record)))
        headers = {"Content-Type": "application/json"}
        answer = http.post("/api/frames", content=json.dumps(upload), headers=headers)
        statuses.add(answer.status_code)

    send()
    assert statuses == {200, 422}


@pytest.mark.parametrize("route", ["check", "toml", "chances"])
def test_a_spoiled_draft_of_a_ruleset_gets_an_answer_or_a_refusal(http, route):
    bet = {"name": "Mine", "when": {"endings": ["run"]}, "pays": [3]}
    entry = {"table": "bets", "name": "mine"} if route == "chances" else {}
    drafts = st.builds(
        lambda others, mine: {"rules": {"prices": [0], "bets": {"mine": mine}} | others, **entry},
        rules,
        st.just(bet) | spoiled(st.just(bet)),
    )
    statuses = set()

    @settings(seeded, max_examples=40)
    @given(drafts | spoiled(drafts))
    def send(draft):
        headers = {"Content-Type": "application/json"}
        answer = http.post(f"/api/rulesets/{route}", content=json.dumps(draft), headers=headers)
        statuses.add(answer.status_code)

    send()
    assert statuses - {404} == {200, 422}


def command_message(**command):
    return json.dumps({"type": "command", "command": {"id": next(_ids), **command}})


def test_no_message_breaks_a_socket_or_changes_the_table_when_refused(http):
    outcomes = set()
    others = st.sampled_from(
        [
            {"type": "sync"},
            {"type": "react", "reaction": "cry"},
            {"type": "hello"},
            {"type": "command"},
        ]
    )
    command_messages = st.builds(
        lambda command: {"type": "command", "command": {"id": next(_ids)} | command},
        st.sampled_from(OFTEN_LEGAL) | plausible | spoiled(plausible),
    )
    messages = (command_messages | spoiled(others) | anything).map(json.dumps)
    frames = st.lists(
        command_messages.map(json.dumps) | messages | st.text() | st.binary(),
        min_size=8,
        max_size=16,
    )

    @settings(seeded, max_examples=30)
    @given(st.sampled_from([0, 1, 2, 4, 5, 6, 500]), st.integers(0, 1), frames)
    @example(1, 0, [command_message(do="roll", seq=0), command_message(do="pause")])
    @example(1, 1, [command_message(do="pause")])
    def converse(moves, sender, frames):
        seat = party(http, moves)[sender]
        with seat.socket() as page:
            page.next("state")
            for frame in frames:
                before, heard = state_of(seat), len(page.heard)
                page.line.send(frame)
                # Answers come in order, so the answer to this one marks the end of the frame's.
                page.say("command", command={"id": "end", "do": "cash", "payout": "nothing"})
                page.next("refused", where=lambda refusal: refusal["id"] == "end")
                answers = [each.get("error", each["type"]) for each in page.heard[heard:-1]]
                outcomes.update(answers)
                assert "ack" in answers or has_bots(before) or state_of(seat) == before

    converse()
    assert outcomes >= {"ack", "bad_request", "not_host", "stale"}
    assert "storage_away" not in outcomes
