"""Does the faster hand win? Two gamblers race for a first slot, one behind a slow line.

Run `python -m benchmarks.scramble`. Everything stays on loopback.
"""

import asyncio
import json
import tempfile
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.servers import running_server

RACES = 200
AT_ONCE = 8
ROUND_TRIP = 0.25
JITTER = 0.01
HEAD_START = 0.06
SIDE = "busted_fowl"


async def delay_stream(
    source: asyncio.StreamReader, sink: asyncio.StreamWriter, chance: Random
) -> None:
    """Pass bytes on in order, half a round trip late and a little more."""
    loop = asyncio.get_running_loop()
    due = 0.0
    while data := await source.read(1 << 16):
        due = max(due + 0.002, loop.time() + ROUND_TRIP / 2 + chance.uniform(0, JITTER))
        loop.call_at(due, sink.write, data)
    loop.call_at(due + ROUND_TRIP, sink.close)


async def slow_proxy(
    port: int, chance: Random, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(
        delay_stream(reader, to_server, chance),
        delay_stream(from_server, writer, chance),
        return_exceptions=True,
    )


async def gamble(line: ClientConnection, reaction: float, measured: asyncio.Event) -> None:
    """Answer pings as a page does, and bet so long after the hold is seen."""
    async for text in line:
        message = json.loads(text)
        if message["type"] == "ping":
            await line.send(json.dumps({"type": "pong", "nonce": message["nonce"]}))
            measured.set()
        elif message["type"] == "update" and message["view"].get("hold"):
            await asyncio.sleep(reaction)
            bet = {"do": "bet", "on": SIDE, "id": "bet", "seq": message["seq"]}
            await line.send(json.dumps({"type": "command", "command": bet}))
            break
    async for text in line:
        if json.loads(text)["type"] in ("ack", "refused"):
            return


async def race(http: httpx.AsyncClient, ports: list[int], reactions: list[float]) -> int:
    """Returns which of the gamblers, each behind one of the ports, got the first slot."""

    async def post(path: str, body: dict[str, Any], token: str = "none") -> Any:
        answer = await http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
        return answer.raise_for_status().json()

    host = await post("/api/tables", {"name": "Tumbler"})
    table = f"/api/tables/{host['code']}"
    async with AsyncExitStack() as lines, asyncio.TaskGroup() as gamblers:
        for number, (port, reaction) in enumerate(zip(ports, reactions, strict=True)):
            seat = await post(f"{table}/seats", {"name": f"Gambler {number}"})
            url = f"ws://127.0.0.1:{port}{table}/socket"
            line = await lines.enter_async_context(connect(url, proxy=None))
            await line.send(json.dumps({"type": "hello", "token": seat["token"]}))
            measured = asyncio.Event()
            gamblers.create_task(gamble(line, reaction, measured))
            await measured.wait()
        await asyncio.sleep(3 * ROUND_TRIP)  # A moment in the lobby.
        for command in (
            {"do": "configure", "first": "p1"},
            {"do": "start"},
            {"do": "buy", "dice": 3},
        ):
            await post(f"{table}/commands", command | {"id": command["do"]}, host["token"])
    return int((await http.get(table)).json()["view"]["game"]["bets"][SIDE][0]) - 1


async def share_won_by_slow_line(url: str, head_start: float, races: int) -> float:
    chance, port = Random(1), httpx.URL(url).port or 80
    proxy = await asyncio.start_server(partial(slow_proxy, port, chance), "127.0.0.1", 0)
    ports = [port, proxy.sockets[0].getsockname()[1]]
    slots = asyncio.Semaphore(AT_ONCE)

    async def one_race(http: httpx.AsyncClient, reaction: float) -> int:
        async with slots, asyncio.timeout(30):
            return await race(http, ports, [reaction, reaction - head_start])

    async with proxy, httpx.AsyncClient(base_url=url, trust_env=False) as http:
        won = await asyncio.gather(
            *(one_race(http, chance.uniform(0.3, 0.6)) for _ in range(races))
        )
        await asyncio.sleep(2 * ROUND_TRIP)  # The proxy's last lines close.
    return sum(won) / races


def main() -> None:
    print(f"First slots won by the player with a {ROUND_TRIP * 1000:.0f} ms round trip:")
    for credit, head_start in ((300, HEAD_START), (300, -HEAD_START), (0, HEAD_START)):
        with (
            tempfile.TemporaryDirectory() as folder,
            running_server(Path(folder), "--lag-credit", credit, "--limits", 0) as server,
        ):
            share = asyncio.run(share_won_by_slow_line(server.url, head_start, RACES))
        hand = f"{abs(head_start) * 1000:.0f} ms {'sooner' if head_start > 0 else 'later'}"
        print(f"  credit up to {credit:3} ms, reacting {hand}: {share:.1%} of {RACES}")


if __name__ == "__main__":
    main()
