"""The club: tables of four `master`s with a page open at each, and people who ask for advice."""

import asyncio
import json
import time
from collections import Counter
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import connect

from emerald_skulls.rules.ruleset.loading import load_rules

ADDRESS = "192.0.2.1"
HINT_EVERY, REVIEW_EVERY = 1, 5
CHOICES = ("buy", "bet", "place")


def random_cards(chance: Random) -> list[str]:
    return chance.sample(list(load_rules().betting_cards), 4)


class Table:
    """A table as its host's page sees it."""

    def __init__(self, opened: dict[str, Any]) -> None:
        self.path, self.token = f"/api/tables/{opened['code']}", opened["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.view: dict[str, Any] = {}

    @property
    def host_has_a_choice(self) -> bool:
        return any(command["do"] in CHOICES for command in self.view.get("legal", [[]])[0])

    async def watch_to_the_end(self, url: httpx.URL) -> None:
        address = url.copy_with(scheme="ws", path=f"{self.path}/socket")
        headers = {"X-Forwarded-For": ADDRESS}
        async with connect(str(address), proxy=None, additional_headers=headers) as line:
            await line.send(json.dumps({"type": "hello", "token": self.token}))
            while self.view.get("room", {}).get("stage") != "over":
                message = json.loads(await line.recv())
                self.view |= message.get("view", {})
                if message["type"] == "ping":
                    await line.send(json.dumps({"type": "pong", "nonce": message["nonce"]}))


class Club:
    def __init__(self, http: httpx.AsyncClient, standard_cards: bool) -> None:
        self.hints: list[float] = []
        self.reviews: list[float] = []
        self.refusals: Counter[str] = Counter()
        self._http, self._standard_cards = http, standard_cards
        self._playing: dict[int, Table] = {}

    async def keep_a_table(self, number: int, after: float) -> None:
        """Play one game after another. A `master` stands in for the host."""
        chance = Random(number)
        await asyncio.sleep(after)
        while True:
            rules = {} if self._standard_cards else {"cards": random_cards(chance)}
            body = {"name": "Host", "bots": ["master"] * 3, "rules": rules}
            opened = await self._http.post("/api/tables", json=body)
            table = Table(opened.raise_for_status().json())
            for command in ({"do": "start"}, {"do": "stand_in", "player": "p1", "level": "master"}):
                answer = await self._http.post(
                    f"{table.path}/commands",
                    json=command | {"id": command["do"]},
                    headers=table.headers,
                )
                answer.raise_for_status()
            self._playing[number] = table
            await table.watch_to_the_end(self._http.base_url)

    async def keep_asking_for_hints(self) -> None:
        await self._keep_asking("POST", "hint", HINT_EVERY, self.hints)

    async def keep_asking_for_reviews(self) -> None:
        await self._keep_asking("GET", "review", REVIEW_EVERY, self.reviews)

    async def _keep_asking(self, method: str, route: str, every: float, times: list[float]) -> None:
        """Ask at a steady rate, however slowly the answers come."""

        async def ask(table: Table) -> None:
            asked = time.monotonic()
            answer = await self._http.request(
                method, f"{table.path}/{route}", headers=table.headers
            )
            if answer.is_success:
                times.append(time.monotonic() - asked)
            else:
                self.refusals[answer.json()["error"]] += 1

        chance = Random(route)
        async with asyncio.TaskGroup() as asking:
            while True:
                await asyncio.sleep(every)
                if tables := [each for each in self._playing.values() if each.host_has_a_choice]:
                    asking.create_task(ask(chance.choice(tables)))
