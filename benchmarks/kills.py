"""Kills servers at random moments under play, and checks that nothing is lost or doubled.

python -m benchmarks.kills [--kills 100] [--store sqlite] [--store postgres]
"""

import argparse
import json
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Event

from emerald_skulls import Game, cli
from emerald_skulls.table.dice.audit import verify
from tests.ports import free_port
from tests.postgres import running_postgres
from tests.servers import wait_until

PARTIES = 4
NAMES = ("Ada", "Bo", "小明")
PLAY_BETWEEN_KILLS = (0.05, 0.6)
GIVE_UP_AFTER = 120
PRELOADED = [f"emerald_skulls.{name}" for name in ("cli", "server.run", "server.cluster.registry")]


class Server:
    """The real `serve`, forked from a process that has its imports done, so it starts quickly."""

    def __init__(self, db, log):
        self._db, self._log = db, log
        self._process = None
        self.port = free_port()

    def start(self):
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(PRELOADED)
        self._process = forking.Process(target=_serve, args=(self._db, self.port, self._log))
        self._process.start()

    def wait_until_healthy(self):
        wait_until(lambda: request(self.port, "GET", "/healthz"), GIVE_UP_AFTER)

    def kill(self):
        self._process.kill()
        self._process.join()
        output = self._log.read_text("utf-8")
        assert self._process.exitcode < 0, output
        assert "Traceback" not in output, output


def _serve(db, port, log):
    with log.open("w") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    sys.argv[1:] = ["serve", "--db", db, "--port", str(port), "--limits", "0"]
    cli.main()


def request(port, method, path, body=None, token=None, identity=None):
    """The answer, or None if the server is dead or says to try again."""
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers |= identity or {}
    with (
        suppress(OSError, HTTPException),
        closing(HTTPConnection("127.0.0.1", port, timeout=30)) as line,
    ):
        line.request(method, path, body and json.dumps(body), headers)
        answer = line.getresponse()
        if answer.status != HTTPStatus.SERVICE_UNAVAILABLE:
            text = answer.read()
            assert answer.status < HTTPStatus.BAD_REQUEST, f"{path}: {body} got {text}"
            return json.loads(text)
    time.sleep(0.1)
    return None


class Party:
    """Plays game after game through any server. It alone changes its table, so it knows `seq`."""

    def __init__(self, ports, seed, in_club):
        self.acknowledged = self.resent = 0
        self.served_at = 0.0
        """When it sent the latest request that its table has answered."""
        self.games = []
        self.last_game = Event()
        self._ports, self._random, self._in_club = ports, random.Random(seed), in_club
        self._daily_codes = {}
        self._people = []
        """For each seat, the headers that name its profile and any club."""

    def play(self):
        self._sign_up()
        while not (self.games and self.last_game.is_set()):
            self._ask_for_daily_game()
            if seats := self._sit_down():
                self._play_game(*seats)
        summaries = {path: self._check_record(path, sent) for path, sent in self.games}
        for seat, person in enumerate(self._people):
            self._check_results(seat, person, summaries)
        if self._in_club:
            season, _ = self._insist("GET", "/api/club/seasons/1", None, None, self._people[0])
            assert [row["games"] for row in season["rows"]] == [len(summaries)] * len(NAMES)

    def _sign_up(self):
        for name in NAMES:
            profile, _ = self._insist("POST", "/api/profiles", {"name": name})
            self._people.append({"X-Profile-Key": profile["key"]})
        if self._in_club:
            club, _ = self._insist("POST", "/api/clubs", {"name": "Club"}, None, self._people[0])
            for person in self._people:
                person["X-Club-Link"] = club["link"]
                self._insist("POST", "/api/club/join", None, None, person)

    def _ask_for_daily_game(self):
        daily, _ = self._insist("POST", "/api/daily", None, None, self._people[0])
        first = self._daily_codes.setdefault(daily["day"], daily["code"])
        assert daily["code"] == first, f"a second game on {daily['day']}"

    def _sit_down(self):
        """Fill a new lobby. An interrupted one is abandoned, as joining has no `id` to repeat."""
        route, asked = "/api/tables", {"name": NAMES[0]}
        if self._in_club:
            route, asked = "/api/club/tables", {"language": "en"}
        host = self._try("POST", route, asked, None, self._people[0])
        if host is None:
            return None
        path, seats = f"/api/tables/{host['code']}", [host]
        for name, person in zip(NAMES[1:], self._people[1:], strict=True):
            seats.append(self._try("POST", f"{path}/seats", {"name": name}, None, person))
        if not all(seats):
            return None
        settings = {"id": "settings", "do": "configure", "pace": "relaxed", "rules": {"pot": 20}}
        answer, _ = self._insist("POST", f"{path}/commands", settings, host["token"])
        return path, [seat["token"] for seat in seats], answer["seq"]

    def _play_game(self, path, tokens, seq):
        sent = []
        while True:
            seen, _ = self._insist("GET", path)
            assert seen["seq"] == seq, f"{path} is at {seen['seq']}, but {seq} was acknowledged"
            legal = seen["view"]["legal"]
            options = [(seat, command) for seat, own in enumerate(legal) for command in own]
            if not options:
                break
            seat, command = self._random.choice(options)
            # Without `seq`, only its `id` keeps a resent command from counting twice.
            request = "POST", f"{path}/commands", command | {"id": seq}, tokens[seat]
            answer, tries = self._insist(*request)
            seq += 1
            assert answer == {"seq": seq}, f"{path}: {command} got {answer}, not {seq}"
            self.acknowledged += 1
            self.resent += tries > 1
            if command["do"] not in ("start", "pass"):
                sent.append({"seat": seat, **command})
        self.games.append((path, sent))

    def _check_record(self, path, sent):
        record, _ = self._insist("GET", f"{path}/record")
        moves = [{key: move[key] for key in move if key != "faces"} for move in record["moves"]]
        assert moves == sent, f"{path} has other moves than were acknowledged"
        game = Game.from_record(record)
        assert game.over
        verify(record)
        return game.summary()

    def _check_results(self, seat, person, summaries):
        """Each finished game is in this profile's list once, with its score, and counts once."""
        listed, query = [], ""
        while query is not None:
            page, _ = self._insist("GET", f"/api/profiles/me/games{query}", None, None, person)
            listed += [game for game in page["games"] if game["occasion"] != "daily"]
            query = page["next"] and f"?before={page['next']}"
        found = [
            (f"/api/tables/{game['code']}", [player["gears"] for player in game["players"]])
            for game in listed
            if game["stage"] != "lobby"
        ]
        played = [(path, summary["gears"]) for path, summary in summaries.items()]
        assert sorted(found) == sorted(played), f"seat {seat} has other results than it played"
        assert all(game["result"] for game in listed if game["stage"] != "lobby")
        figures, _ = self._insist("GET", "/api/profiles/me/figures", None, None, person)
        wins = sum(seat in summary["winners"] for summary in summaries.values())
        assert (figures["games"], figures["wins"]) == (len(summaries), wins)

    def _insist(self, *asked):
        deadline, tries = time.monotonic() + GIVE_UP_AFTER, 0
        while (asked_at := time.monotonic()) < deadline:
            tries += 1
            if answer := self._try(*asked):
                self.served_at = asked_at
                return answer, tries
        raise AssertionError(f"no answer to {asked[:2]}")

    def _try(self, *asked):
        return request(self._random.choice(self._ports), *asked)


@dataclass
class Outcome:
    acknowledged: int
    resent: int
    games: int
    pauses: list[float]
    """The seconds from each kill until every table had answered again."""


def fault_run(folder, kills, postgres_url=None):
    """One server on SQLite, or two on PostgreSQL. Raises `AssertionError` at the first fault."""
    db = postgres_url or str(folder / "tables.db")
    servers = [Server(db, folder / f"{n}.log") for n in range(2 if postgres_url else 1)]
    with ExitStack() as running:
        for server in servers:
            server.start()
            running.callback(server.kill)
            server.wait_until_healthy()
        ports = [server.port for server in servers]
        parties = [Party(ports, seed, in_club=seed % 2 == 1) for seed in range(PARTIES)]
        pool = running.enter_context(ThreadPoolExecutor(PARTIES))
        playing = [pool.submit(party.play) for party in parties]
        try:
            pauses = _kill_in_turn(servers, kills, parties, playing)
        finally:
            for party in parties:
                party.last_game.set()
        for game in playing:
            game.result()
    return Outcome(
        sum(party.acknowledged for party in parties),
        sum(party.resent for party in parties),
        sum(len(party.games) for party in parties),
        pauses,
    )


def _kill_in_turn(servers, kills, parties, playing):
    """Kill the servers in turn, so that each victim has just taken over the tables."""

    def all_served_since(moment):
        for game in filter(lambda game: game.done(), playing):
            game.result()
        return all(party.served_at > moment for party in parties)

    chance, pauses = random.Random(1), []
    wait_until(lambda: all_served_since(0), GIVE_UP_AFTER)
    for kill in range(kills):
        time.sleep(chance.uniform(*PLAY_BETWEEN_KILLS))
        victim = servers[kill % len(servers)]
        victim.kill()
        killed_at = time.monotonic()
        victim.start()
        wait_until(lambda since=killed_at: all_served_since(since), GIVE_UP_AFTER)
        pauses.append(time.monotonic() - killed_at)
        victim.wait_until_healthy()
        print(f"kill {kill + 1}: play resumed after {pauses[-1]:.1f} s", file=sys.stderr)
    return pauses


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--store", action="append", choices=["sqlite", "postgres"])
    options = parser.parse_args()
    for store in options.store or ["sqlite", "postgres"]:
        with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
            postgres = running.enter_context(running_postgres()) if store == "postgres" else None
            outcome = fault_run(Path(folder), options.kills, postgres and postgres.new_database())
        print(
            f"{store}: {options.kills} kills, {outcome.acknowledged} commands acknowledged "
            f"({outcome.resent} after resending), none lost or doubled; {outcome.games} games "
            f"replayed and verified, each with one result. "
            f"Play resumed after {statistics.median(outcome.pauses):.1f} s "
            f"(median), {max(outcome.pauses):.1f} s at worst.",
            flush=True,
        )


if __name__ == "__main__":
    main()
