"""The baseline: a server on the same stack that only rebroadcasts to a table's sockets."""

import socket
from collections import defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.get("/healthz")
async def health() -> None:
    pass


@app.websocket("/api/tables/{code}/socket")
async def relay(line: WebSocket, code: str) -> None:
    await line.accept()
    tables[code].append(line)
    with suppress(WebSocketDisconnect):
        while True:
            text = await line.receive_text()
            for other in tables[code]:
                await other.send_text(text)
    tables[code].remove(line)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(
        app, log_level="warning", ws_ping_interval=None, ws_per_message_deflate=False
    )
    uvicorn.Server(config).run([listener])
