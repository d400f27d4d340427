"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from ..store.log import Store
from . import routes, sockets
from .hall import Hall
from .pages import pages
from .refusals import handle_refusals
from .settings import Settings


def make_app(store: Store, settings: Settings) -> FastAPI:
    """The app closes the store when it stops."""
    hall = Hall(store, settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(hall.keep_house())
        yield
        housekeeping.cancel()
        await hall.close()

    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Emerald Skulls",
        version=version("emerald-skulls"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.hall, app.state.settings = hall, settings
    handle_refusals(app)
    app.include_router(sockets.router)
    app.include_router(routes.router)
    app.router.default = pages()
    return app
