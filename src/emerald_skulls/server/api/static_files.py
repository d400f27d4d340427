"""Serves the files of the pages."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

WEB = Path(__file__).parents[2] / "web"

HEADERS = {
    # Checked on every load, so that an upgrade never mixes old modules with new ones.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "; ".join(
        [
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self'",
            "connect-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
        ]
    ),
}


class _Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def pages() -> ASGIApp:
    """The ASGI app that serves web/, compressed."""
    # The Windows registry often calls these plain text, which browsers then refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    files = GZipMiddleware(_Pages(directory=WEB, html=True), minimum_size=200, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        await (files if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    return serve
