"""A test client for a table: its routes, and its socket."""

import json
from contextlib import suppress
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.servers import wait_until

_ids = count()


class Seat:
    def __init__(self, http, code, token):
        self.http, self.code, self.token = http, code, token
        self.path = f"/api/tables/{code}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def host(cls, http, name="Ada", **options):
        opened = http.post("/api/tables", json={"name": name, **options}).raise_for_status().json()
        return cls(http, opened["code"], opened["token"])

    @property
    def held(self):
        """This seat, as the overviews route takes it."""
        return {"code": self.code, "token": self.token}

    def invite(self, name):
        taken = self.http.post(f"{self.path}/seats", json={"name": name}).raise_for_status().json()
        return Seat(self.http, self.code, taken["token"])

    def look(self):
        return self.http.get(self.path, headers=self.headers).raise_for_status().json()

    def record(self):
        return self.http.get(f"{self.path}/record").raise_for_status().json()

    def post(self, route, body=None):
        return self.http.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def send(self, do, **fields):
        return self.post("commands", {"id": f"c{next(_ids)}", "do": do, **fields})

    def do(self, do, **fields):
        answer = self.send(do, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()["seq"]

    def start_first(self):
        self.do("configure", first="p1")
        return self.do("start")

    def socket(self, **options):
        url = str(self.http.base_url).rstrip("/").replace("http", "ws", 1)
        return Socket(f"{url}{self.path}/socket", self.token, **options)


def play_to_the_end(seats, chooser):
    """Each seat sends legal commands at random. Returns the summary."""

    def step():
        for seat in seats:
            while (seen := seat.look())["legal"]:
                answer = seat.send(**chooser.choice(seen["legal"]), seq=seen["seq"])
                # At live pace a bot or the clock may have got in first.
                assert answer.status_code == 200 or answer.json()["error"] in ("stale", "side_full")
        return seen["summary"] if seen["summary"] and seen["summary"]["over"] else None

    return wait_until(step, 120)


class Socket:
    """A socket that answers pings. `heard` has every message that has been read so far."""

    def __init__(self, url, token, status=None, **options):
        self.connection = connect(
            url, **{"max_queue": None, "proxy": None, "open_timeout": 60} | options
        )
        self._hello = {"token": token, **(status or {})}
        self.heard = []

    def __enter__(self):
        self.line = self.connection.__enter__()
        with suppress(ConnectionClosed):  # A refusal may come first, and can still be read.
            self.say("hello", **self._hello)
        return self

    def __exit__(self, *fault):
        self.connection.__exit__(*fault)

    def say(self, kind, **fields):
        self.line.send(json.dumps({"type": kind, **fields}))

    def next(self, *kinds, where=lambda message: True):
        while True:
            message = json.loads(self.line.recv(timeout=30))
            self.heard.append(message)
            if message["type"] == "ping":
                self.say("pong", nonce=message["nonce"])
            if message["type"] in kinds and where(message):
                return message

    def close_code(self):
        """Reads on until the server closes the socket, and returns the code that it gave.

        No ping is answered: a write to a socket that the server has left loses what is unread.
        """
        try:
            while True:
                self.heard.append(json.loads(self.line.recv(timeout=30)))
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def command(self, do, **fields):
        self.say("command", command={"id": f"s{next(_ids)}", "do": do, **fields})
        return self.next("ack", "refused")
