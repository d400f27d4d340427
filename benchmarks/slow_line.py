"""A loopback proxy that delays like a long line, and counts the round trips waited for."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass


@dataclass
class _Connection:
    asked_in: int = 0
    """The round trip of the latest bytes that reached the server."""


class SlowLine:
    """Bytes take half a round trip each way, and connecting takes a whole one, as in TCP.

    What is sent after an answer of round trip n has arrived belongs to round trip n + 1.
    """

    def __init__(self, host: str, port: int, round_trip: float) -> None:
        self.port = 0
        self.round_trips = 0
        self._target, self._round_trip = (host, port), round_trip
        self._clients: set[asyncio.StreamWriter] = set()
        self._loop = asyncio.new_event_loop()

    @contextmanager
    def running(self) -> Iterator["SlowLine"]:
        thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        thread.start()
        starting = asyncio.start_server(self._relay, "127.0.0.1", 0)
        listener = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port = listener.sockets[0].getsockname()[1]
        try:
            yield self
        finally:
            self.reset()
            self._loop.call_soon_threadsafe(listener.close)
            self._loop.call_soon_threadsafe(self._loop.stop)
            thread.join()

    def reset(self) -> None:
        """Close every connection, as time does between two visits, and count from 0 again."""

        async def close_all() -> None:
            for client in self._clients:
                client.transport.abort()
            await asyncio.sleep(3 * self._round_trip)
            self.round_trips = 0

        asyncio.run_coroutine_threadsafe(close_all(), self._loop).result()

    async def _relay(self, reader: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        self._clients.add(client)
        handshake = self.round_trips + 1
        await asyncio.sleep(self._round_trip)
        self.round_trips = max(self.round_trips, handshake)
        answers, server = await asyncio.open_connection(*self._target)
        connection = _Connection()
        await asyncio.gather(
            self._carry(reader, server, connection, outward=True),
            self._carry(answers, client, connection, outward=False),
        )
        self._clients.discard(client)

    async def _carry(
        self,
        source: asyncio.StreamReader,
        sink: asyncio.StreamWriter,
        connection: _Connection,
        outward: bool,
    ) -> None:
        def deliver(data: bytes, trip: int) -> None:
            if outward:
                connection.asked_in = trip
            else:
                self.round_trips = max(self.round_trips, trip)
            if not sink.is_closing():
                sink.write(data)

        with suppress(ConnectionError):
            while data := await source.read(1 << 16):
                trip = self.round_trips + 1 if outward else connection.asked_in
                self._loop.call_later(self._round_trip / 2, deliver, data, trip)
        self._loop.call_later(self._round_trip / 2, sink.close)
