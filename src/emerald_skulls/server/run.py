"""Runs the app under uvicorn."""

import socket

import uvicorn

from ..store.log import Store
from .app import make_app
from .settings import Settings

LARGEST_MESSAGE = 64 * 1024


def run(listener: socket.socket, store: Store, settings: Settings) -> None:
    config = uvicorn.Config(
        make_app(store, settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        ws_max_size=LARGEST_MESSAGE,
        # We ping by ourselves. Compression would cost memory and time for each socket.
        ws_ping_interval=None,
        ws_per_message_deflate=False,
    )
    uvicorn.Server(config).run([listener])
