"""Builds the FastAPI app: its shared state, middleware and routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from ..store.log import Store
from .api import overviews, records, seats, status, tables
from .api.coach import hints, odds, reviews
from .api.error_handlers import add_error_handlers
from .api.middleware import RequestGuard
from .api.rulesets import editor, files, links
from .community import carried, clubs, daily, games, nights, profiles
from .community.accuracy import keep_reviewing
from .community.daily_days import Days
from .jobs.reviews import Reviewer
from .limits.rates import Limits
from .metrics import Metrics
from .pages.static_files import pages
from .settings import Settings
from .socket import connection
from .tables.registry import Registry


def make_app(store: Store, settings: Settings) -> FastAPI:
    """Build the app around a store. The app closes the store when it stops."""
    registry = _make_registry(store, settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        cleanup = asyncio.create_task(registry.run_cleanup())
        reviewing = asyncio.create_task(keep_reviewing(store, app.state.reviewer))
        yield
        cleanup.cancel()
        reviewing.cancel()
        await registry.close()

    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Emerald Skulls",
        version=version("emerald-skulls"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        servers=[{"url": settings.address[:-1]}] if settings.address and settings.public else None,
    )
    app.state.registry, app.state.settings = registry, settings
    app.state.reviewer = Reviewer(registry.pools)
    app.state.days = Days(store, registry.pools, settings)
    app.state.limits = Limits(settings.limits)
    app.state.metrics = Metrics(registry.tables) if settings.metrics else None
    if app.state.metrics:
        app.add_route("/metrics", app.state.metrics.page, include_in_schema=False)
    app.add_middleware(RequestGuard, limits=app.state.limits)
    add_error_handlers(app)
    of_tables = (connection, tables, overviews, seats, records)
    of_rulesets = (files, editor, links)
    of_community = (carried, clubs, daily, profiles, games, nights)
    for topic in (status, *of_community, *of_tables, *of_rulesets, odds, hints, reviews):
        app.include_router(topic.router)
    app.router.default = pages()
    return app


def _make_registry(store: Store, settings: Settings) -> Registry:
    if not store.shared:
        return Registry(store, settings)
    # Imported here, as it needs the `postgres` extra.
    from .cluster.registry import ClusterRegistry

    return ClusterRegistry(store, settings)
