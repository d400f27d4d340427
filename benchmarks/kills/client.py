"""Sends requests to servers that may be dead, and sends them again until they are answered."""

import json
import random
import time
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from threading import Event

GIVE_UP_AFTER = 120


def request(port, method, path, body=None, headers=None, refusal=None):
    """The answer, or None if the server is dead or says to try again.

    It must be a success, or else the `refusal` if one is named.
    """
    headers = {"Content-Type": "application/json"} | (headers or {})
    with (
        suppress(OSError, HTTPException),
        closing(HTTPConnection("127.0.0.1", port, timeout=30)) as line,
    ):
        line.request(method, path, body and json.dumps(body), headers)
        answer = line.getresponse()
        if answer.status != HTTPStatus.SERVICE_UNAVAILABLE:
            text = answer.read()
            assert answer.status < HTTPStatus.INTERNAL_SERVER_ERROR, f"{path}: {body} got {text}"
            said = json.loads(text)
            assert said.get("error") == refusal, f"{path}: {body} got {text}"
            return said
    time.sleep(0.1)
    return None


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Client:
    """Asks any of the servers, at random. A subclass plays in a thread until `last_game` is set."""

    def __init__(self, ports, seed):
        self.served_at = 0.0
        """When it sent the latest request that was answered."""
        self.last_game = Event()
        self._ports, self._random = ports, random.Random(seed)

    def _try(self, *asked, **options):
        return request(self._random.choice(self._ports), *asked, **options)

    def _insist(self, *asked, **options):
        """The answer, and how many tries it took."""
        deadline, tries = time.monotonic() + GIVE_UP_AFTER, 0
        while (asked_at := time.monotonic()) < deadline:
            tries += 1
            if answer := self._try(*asked, **options):
                self.served_at = asked_at
                return answer, tries
        raise AssertionError(f"no answer to {asked[:2]}")

    def _get(self, path, headers=None):
        return self._insist("GET", path, None, headers)[0]

    def _post(self, path, headers=None, **body):
        return self._insist("POST", path, body or None, headers)[0]

    def _new_profile(self, name):
        """The headers that act as it."""
        return {"X-Profile-Key": self._post("/api/profiles", name=name)["key"]}

    def _games_of(self, person):
        listed, query = [], ""
        while query is not None:
            page = self._get(f"/api/profiles/me/games{query}", person)
            listed += page["games"]
            query = page["next"] and f"?before={page['next']}"
        return listed
