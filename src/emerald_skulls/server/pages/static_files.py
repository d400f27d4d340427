"""Serves the files of the pages.

The page is checked on every load, and names its files as `v/<version>/js/main.js`. Those are cached
for good. Any other version is refused, so a page never mixes old modules with new ones.
"""

import mimetypes
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from .link_preview import with_site_address
from .snapshot import INDEX, Snapshots

WEB = Path(__file__).parents[2] / "web"

FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "; ".join(
        [
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self' data:",  # The picture of a result, and the parts it is painted from.
            "connect-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
        ]
    ),
}


class _Pages(StaticFiles):
    """Serves the page and the versioned files from memory, and any other address from the disk."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self._snapshots = Snapshots(folder)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        match Path(path).parts:
            case () | ("index.html",):
                response = await self._index(HTTPConnection(scope))
            case ("v", version, *rest):
                response = await self._versioned(version, "/".join(rest))
            case _:
                response = await super().get_response(path, scope)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _index(self, request: HTTPConnection) -> Response:
        snapshot = await run_in_threadpool(self._snapshots.refresh)
        headers = {"ETag": f'W/"{snapshot.version}"'}
        # A proxy that compresses may add to the tag, so only the version in it is compared.
        if snapshot.version in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        page = with_site_address(snapshot.files[INDEX], request)
        return Response(page, headers=headers, media_type="text/html")

    async def _versioned(self, version: str, path: str) -> Response:
        snapshot = self._snapshots.latest
        if version != snapshot.version:
            # Another process, or this one before a restart, may have served the page.
            snapshot = await run_in_threadpool(self._snapshots.refresh)
        if version != snapshot.version or path == INDEX or path not in snapshot.files:
            raise HTTPException(404)
        media_type, _ = mimetypes.guess_type(path)
        return Response(snapshot.files[path], headers=FOR_GOOD, media_type=media_type)


def pages() -> ASGIApp:
    """The ASGI app that serves web/, compressed."""
    # The Windows registry often calls these plain text, which browsers then refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    files = GZipMiddleware(_Pages(WEB), minimum_size=200, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        await (files if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    return serve
