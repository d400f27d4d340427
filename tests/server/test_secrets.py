"""What a player can learn by reading everything, and what the server writes down."""

import json
import re
from hashlib import sha256
from random import Random

import pytest

from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables.codes import new_code
from emerald_skulls.server.tables.registry import Registry
from emerald_skulls.store.log import Write
from emerald_skulls.store.sqlite import SqliteStore
from emerald_skulls.table.commands import NewTable
from emerald_skulls.table.dice.audit import verify
from emerald_skulls.table.dice.rolls import commitment
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server

OTHER_SEED = "5e" * 32


def digest(text):
    return sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("names", [[], ["Bo"]], ids=["solo", "two players"])
def test_nothing_that_a_player_can_read_tells_of_chance_to_come_or_of_a_token(server, http, names):
    ada = Seat.host(http, pace="relaxed", rules={"pot": 30})
    seats, chooser, read = [ada, *map(ada.invite, names)], Random(1), []
    with seats[-1].socket() as page:
        promised = page.next("state")["view"]["dice"]["commitment"]
        page.command("entropy", value="ab" * 8)
        ada.do("start")
        while not (seen := seats[-1].look())["summary"]["over"]:
            page.say("sync")
            record = ada.record()
            read += [seen, record]
            game = seen["view"]["game"]
            assert game["faces"] is None or game["faces"] == record["moves"][-1]["faces"]
            assert game["phase"] != "buy" or not (game["opposition"] or {}).get("card")
            seat, legal = next((seat, legal) for seat in seats if (legal := seat.look()["legal"]))
            seat.do(**chooser.choice(legal))
        page.next("update", where=lambda update: update["seq"] == seen["seq"])

    record = ada.record()
    seed = record["dice"]["seed"]
    assert verify(record, promised).rolls > 0
    before_the_end = json.dumps(
        [read, [each for each in page.heard if each.get("seq", 0) < seen["seq"]]]
    )
    assert promised in before_the_end
    assert seed not in before_the_end
    assert digest(f"{seed}:{'ab' * 8}") not in before_the_end

    everything = json.dumps([read, page.heard, record]) + server.output
    stored = b"".join(path.read_bytes() for path in server.db.parent.glob("tables.db*"))
    for token in (seat.token for seat in seats):
        assert token not in everything
        assert digest(token) not in everything
        assert token.encode() not in stored
        assert digest(token).encode() in stored


@pytest.mark.parametrize(("dice_seed", "different"), [(None, 6), ("1", 3)])
async def test_no_two_tables_share_a_seed_unless_a_test_repeats_a_run(
    tmp_path, dice_seed, different
):
    commitments = set()
    for run in ("first", "second"):
        registry = Registry(SqliteStore(tmp_path / run), Settings(dice_seed=dice_seed))
        for _ in range(3):
            table = await registry.find(await registry.open_table(NewTable(name="Ada"), "token"))
            commitments.add((await table.look(None))["view"]["dice"]["commitment"])
        await registry.close()
    assert len(commitments) == different


async def played_log(folder, names):
    """Play a short game. Returns its code, its tokens and its stored entries."""
    with running_server(folder) as server, server.client() as http:
        ada = Seat.host(http, pace="relaxed", rules={"pot": 12})
        seats = [ada, *map(ada.invite, names)]
        ada.do("start")
        play_to_the_end(seats, Random(1))
    store = SqliteStore(server.db)
    entries = await store.load(ada.code)
    await store.close()
    return ada.code, [seat.token for seat in seats], entries


async def store_logs(folder, logs):
    folder.mkdir()
    store = SqliteStore(folder / "tables.db")
    for code, entries in logs.items():
        await store.append(Write(code, 0, entries, started=True))
    await store.close()


def all_that_can_be_read(http, routes, code, tokens):
    """The answers of every GET route, a hint and the socket, for a spectator and for each seat."""
    read = {}
    for token in (None, *tokens):
        seat = Seat(http, code, token)
        for route in routes:
            read[token, route] = http.get(route.format(code=code), headers=seat.headers).text
        read[token, "hint"] = seat.post("hint").text
    for token in (None, *tokens):
        with Seat(http, code, token).socket() as page:
            state = page.next("state")
        # Whether the last page has been seen to leave is a matter of timing, as are the clocks.
        for player in state["view"]["room"]["players"]:
            del player["online"]
        read[token, "socket"] = json.dumps(state | {"n": None, "clock": None})
    return read


@pytest.mark.parametrize("names", [[], ["Bo"]], ids=["solo", "two players"])
async def test_tables_with_one_history_and_different_seeds_read_the_same(tmp_path, names):
    code, tokens, entries = await played_log(tmp_path, names)
    seed = json.loads(entries[0])["facts"][0]["seed"]
    # A table for each moment before the end, which reveals the seed.
    lengths = {new_code(): length for length in range(1, len(entries))}
    for each in (seed, OTHER_SEED):
        first = entries[0].replace(seed, each)
        logs = {new: [first.replace(code, new), *entries[1:n]] for new, n in lengths.items()}
        await store_logs(tmp_path / each, logs)

    with (
        running_server(tmp_path / seed, "--limits", 0) as one,
        running_server(tmp_path / OTHER_SEED, "--limits", 0) as other,
        one.client() as here,
        other.client() as there,
    ):
        paths = here.get("/openapi.json").json()["paths"]
        routes = [
            path
            for path, methods in paths.items()
            if "get" in methods and re.fullmatch(r"/api/tables/\{code\}[\w/]*", path)
        ]
        assert {"/api/tables/{code}/record", "/api/tables/{code}/review"} < set(routes)
        for moment in lengths:
            ours, theirs = (all_that_can_be_read(h, routes, moment, tokens) for h in (here, there))
            assert commitment(OTHER_SEED) in theirs[None, "socket"]
            for source, text in theirs.items():
                assert text.replace(commitment(OTHER_SEED), commitment(seed)) == ours[source]


def test_a_token_in_an_address_opens_nothing_and_is_not_logged(server, http):
    ada = Seat.host(http)
    query = {"token": ada.token, "access_token": ada.token}
    answer = http.post(f"{ada.path}/commands", params=query, json={"id": 1, "do": "start"})
    assert answer.status_code == 401
    assert ada.token not in server.output


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/api/server", "/nothing"])
def test_no_answer_may_be_framed_sniffed_or_made_to_run_foreign_code(http, path):
    headers = http.get(path).headers
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
    policy = headers["content-security-policy"].split("; ")
    assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy)
    others = set(policy) - {"img-src 'self' data:"}
    assert {source for rule in others for source in rule.split()[1:]} <= {"'none'", "'self'"}
    assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize(
    "path", ["/%2e%2e/files.py", "/js/..%2f..%2ffiles.py", "/%00", "/" + "a" * 999]
)
def test_no_path_leads_out_of_the_pages(http, path):
    assert http.get(path).json()["error"] == "not_found"


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "{own}.example", "{own}@example"])
def test_an_origin_that_only_resembles_ours_is_refused(server, http, origin):
    with Seat.host(http).socket(origin=origin.format(own=server.url)).connection as line:
        assert json.loads(line.recv(30))["error"] == "wrong_origin"
