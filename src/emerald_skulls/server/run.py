"""Runs the app under uvicorn, until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from ..store.log import Store
from .accepting import keep_accepting
from .app import make_app
from .gc_tuning import GcScheduler
from .limits.sizes import LARGEST_MESSAGE
from .settings import Settings

log = logging.getLogger(__name__)

OPEN_FILES_WANTED = (65536, 10240)
"""Limits to try, in order. macOS refuses the first."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: asyncio.Event) -> None:
        super().__init__(config)
        self._stopping = stopping
        self._gc = GcScheduler()
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Start serving. On Windows' event loop, accept the connections ourselves."""
        if not isinstance(asyncio.get_running_loop(), BaseProactorEventLoop):
            await super().startup(sockets)
            return
        await super().startup([])
        for listener in sockets or []:
            listener.listen(self.config.backlog)
            self._accepting.append(asyncio.create_task(keep_accepting(listener, self._protocol)))

    def _protocol(self) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )

    async def on_tick(self, counter: int) -> bool:
        """Collect garbage. Uvicorn calls this ten times a second."""
        self._gc.collect(len(self.server_state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Refuse the requests that wait for a worker, which uvicorn would cut off with a 500."""
        self._stopping.set()
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)


def run(listener: socket.socket, store: Store, settings: Settings) -> None:
    _allow_many_sockets()
    app = make_app(store, settings)
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        # Uvicorn would trust loopback, but a tunnel that ends there passes on any header.
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        ws_max_size=LARGEST_MESSAGE,
        # We ping by ourselves. Compression would cost memory and time for each socket.
        ws_ping_interval=None,
        ws_per_message_deflate=False,
    )
    server = _Server(config, app.state.registry.pools.stopping)
    # After stopping cleanly, uvicorn raises the signal again. By default that would kill us.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run([listener])
    log.info("stopped")


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which often starts at 1024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES_WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
