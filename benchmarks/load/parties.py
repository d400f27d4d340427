"""The load: parties of six sockets, each timing its commands to the last of them."""

import asyncio
import json
import re
import time
from abc import ABC, abstractmethod
from itertools import count
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

SOCKETS = 6
_SEQ = re.compile(rb'"seq":(\d+)')


class Party(ABC):
    def __init__(self, url: str, number: int) -> None:
        self.url, self.number = url, number
        self.lines: list[ClientConnection] = []
        self.seq = 0
        self._readers: list[asyncio.Task[None]] = []
        self._unreached = 0
        self._reached: asyncio.Future[float] | None = None

    @abstractmethod
    async def sit_down(self, http: httpx.AsyncClient) -> None: ...

    @abstractmethod
    def next_command(self) -> tuple[int, str]:
        """The next message, and the socket that sends it."""

    async def time_a_command(self) -> float:
        seat, text = self.next_command()
        self._unreached, self._reached = SOCKETS, asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        await self.lines[seat].send(text)
        arrived = await self._reached
        self.seq += 1
        return arrived - sent

    async def _connect(self, code: str) -> ClientConnection:
        url = f"{self.url.replace('http', 'ws', 1)}/api/tables/{code}/socket"
        line = await connect(url, proxy=None, ping_interval=None, compression=None).__aenter__()
        self.lines.append(line)
        self._readers.append(asyncio.create_task(self._read(line)))
        return line

    async def _read(self, line: ClientConnection) -> None:
        while True:
            text = await line.recv(decode=False)
            if text.startswith(b'{"type":"ping"'):
                await line.send(json.dumps({"type": "pong", "nonce": json.loads(text)["nonce"]}))
            elif text.startswith(b'{"type":"refused"') and self._reached:
                self._reached.set_exception(RuntimeError(text))
            elif not text.startswith(b'{"type":"ack"'):
                arrived = time.perf_counter()
                self._receive(line, text)
                self._count_arrival(text, arrived)

    def _count_arrival(self, text: bytes, arrived: float) -> None:
        found = _SEQ.search(text)
        if self._reached and found and int(found[1]) == self.seq + 1:
            self._unreached -= 1
            if self._unreached == 0:
                self._reached.set_result(arrived)

    @abstractmethod
    def _receive(self, line: ClientConnection, text: bytes) -> None: ...


class RelayParty(Party):
    async def sit_down(self, http: httpx.AsyncClient) -> None:
        for _ in range(SOCKETS):
            await self._connect(str(self.number))

    def next_command(self) -> tuple[int, str]:
        command = f'{{"do":"bet","on":"final_jewel","id":"{self.seq}","seq":{self.seq + 1}}}'
        return self.seq % SOCKETS, f'{{"type":"command","command":{command}}}'

    def _receive(self, line: ClientConnection, text: bytes) -> None:
        pass


class GameParty(Party):
    """Six people at live pace who send legal commands at random."""

    def __init__(self, url: str, number: int) -> None:
        super().__init__(url, number)
        self._chance = Random(number)
        self._ids = count()
        self._legal: list[list[dict[str, Any]]] = []

    async def sit_down(self, http: httpx.AsyncClient) -> None:
        async def post(path: str, body: dict[str, Any], token: str = "none") -> Any:
            answer = await http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
            return answer.raise_for_status().json()

        seats = [await post("/api/tables", {"name": "0"})]
        code, host = seats[0]["code"], seats[0]["token"]
        seats += [
            await post(f"/api/tables/{code}/seats", {"name": str(n)}) for n in range(1, SOCKETS)
        ]
        for seat in seats:
            line = await self._connect(code)
            await line.send(json.dumps({"type": "hello", "token": seat["token"]}))
        # With long countdowns every update answers a command, which keeps the timing plain.
        slow = {"do": "configure", "countdowns": {"first": 30, "later": 30}}
        for command in (slow, {"do": "start"}):
            answer = await post(
                f"/api/tables/{code}/commands", command | {"id": command["do"]}, host
            )
        self.seq = answer["seq"]

    def next_command(self) -> tuple[int, str]:
        seat = self._chance.choice([seat for seat, legal in enumerate(self._legal) if legal])
        # Half of the gamblers' goes are passes; the list has one pass to eight bets.
        options = self._legal[seat] + [{"do": "pass"}] * 7 * ({"do": "pass"} in self._legal[seat])
        command = self._chance.choice(options) | {"id": next(self._ids), "seq": self.seq}
        return seat, json.dumps({"type": "command", "command": command})

    def _receive(self, line: ClientConnection, text: bytes) -> None:
        if line is self.lines[0]:
            self._legal = json.loads(text)["view"].get("legal", self._legal)
