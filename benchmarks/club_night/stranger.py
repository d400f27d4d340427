"""The stranger: one address that opens lobbies and uploads long records as fast as it may."""

import asyncio
import json
from collections import Counter
from itertools import count
from random import Random
from typing import Any

import httpx

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.server.jobs.reviews import MOST_MOVES

from .club import random_cards

ADDRESS = "192.0.2.2"
UPLOADS_AT_ONCE = 32
"""More than an address's share, so that the share is always full."""
OWN_GRAPH_EVERY = 10


def longest_record() -> str:
    game = Game(["Someone", "B", "C", "D"], load_rules({"pot": 100_000}))
    record = play_out(game, [make_bot("casual", 1)] * 4, seed=1, max_turns=300).to_record()
    assert len(record["moves"]) >= MOST_MOVES
    return json.dumps({**record, "moves": record["moves"][:MOST_MOVES]})


class Stranger:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self.answers: Counter[str] = Counter()
        self._http, self._uploads = http, count()
        self._burst_is_spent = asyncio.Event()

    async def keep_opening_lobbies(self) -> None:
        """Each has a `master`, a title and cards of its own, and some need a graph of their own."""
        chance = Random(0)
        for number in count():
            rules: dict[str, Any] = {"title": f"No. {number}", "cards": random_cards(chance)}
            if number % OWN_GRAPH_EVERY == 0:
                rules |= {"prices": [0], "room": [*chance.choices(range(1, 8), k=3), 2, 1]}
            body = {"name": "Someone", "bots": ["master"], "rules": rules}
            if opened := await self._post("lobbies", "/api/tables", json=body):
                await self._http.get(f"/api/tables/{opened.json()['code']}")

    async def keep_uploading(self, record: str) -> None:
        """Each upload has another name in it, so that no review is cached.

        They wait for the first burst of lobbies, which they would crowd out of a shared limit.
        """
        await self._burst_is_spent.wait()
        while True:
            file = record.replace("Someone", f"No. {next(self._uploads)}")
            await self._post("reviews", "/api/reviews", content=file)

    async def _post(self, what: str, path: str, **body: Any) -> httpx.Response | None:
        """The answer, or else None after the wait that a refusal asks for."""
        answer = await self._http.post(path, **body)
        if answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
            self.answers[what] += 1
            return answer.raise_for_status()
        self.answers[answer.json()["error"]] += 1
        if answer.json()["error"] == "too_many_tables":
            self._burst_is_spent.set()
        await asyncio.sleep(int(answer.headers["Retry-After"]))
        return None
