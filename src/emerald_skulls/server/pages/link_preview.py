"""Puts the site's address into the page, since a chat's link preview needs absolute URLs."""

import html
import re

from starlette.requests import HTTPConnection

SITE = b"{site}"
HOST = re.compile(r"[\w.:\[\]-]{1,255}", re.ASCII)


def with_site_address(page: bytes, request: HTTPConnection) -> bytes:
    return page.replace(SITE, html.escape(_site_address(request)).encode())


def _site_address(request: HTTPConnection) -> str:
    """The public address, or else the one that was asked for. Empty if that is no address.

    A tunnel's headers are believed, as they shape nothing but the answer to their own request.
    """
    settings = request.app.state.settings
    if settings.public and settings.address:
        return str(settings.address)
    host = request.headers.get("host", "")
    secure = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    return f"{'https' if secure else 'http'}://{host}/" if HOST.fullmatch(host) else ""
