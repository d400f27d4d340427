"""Runs the program on CPython's proactor loop, as on Windows, where every other accept fails.

Only the completion port is imitated, with `select`. The loop on top of it is CPython's own.
"""

import select
from asyncio.proactor_events import BaseProactorEventLoop
from itertools import cycle

import uvicorn

from emerald_skulls.cli import main


class Proactor:
    def __init__(self):
        self._waiting = {}
        self._aborts = cycle([True, False])

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            if next(self._aborts):
                connection.close()
                raise OSError(22, "The specified network name is no longer available")
            return connection, address

        return self._when_readable(listener, finish)

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        connection.setblocking(True)
        connection.sendall(data)
        sent = self._loop.create_future()
        sent.set_result(len(data))
        return sent

    def select(self, timeout):
        self._waiting = {
            source: (future, finish)
            for source, (future, finish) in self._waiting.items()
            if not future.done() and source.fileno() >= 0
        }
        for source in select.select(list(self._waiting), [], [], timeout)[0]:
            future, finish = self._waiting.pop(source)
            try:
                future.set_result(finish())
            except OSError as fault:
                future.set_exception(fault)
        return []

    def close(self):
        pass

    def _when_readable(self, source, finish):
        future = self._loop.create_future()
        self._waiting[source] = future, finish
        return future


class Loop(BaseProactorEventLoop):
    def __init__(self):
        super().__init__(Proactor())
        self.call_soon(self._loop_self_reading)


if __name__ == "__main__":
    uvicorn.Config.get_loop_factory = lambda config: Loop
    main()
