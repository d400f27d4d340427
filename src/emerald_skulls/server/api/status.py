"""The routes about the server itself: its health, and what it offers."""

from typing import Any

from fastapi import APIRouter, Request

from ...bots import LEVELS
from ...rules.ruleset.loading import SHIPPED, load_rules
from ...table.views.rules import rules_view
from .dependencies import TheRegistry
from .error_handlers import REFUSALS

router = APIRouter(responses=REFUSALS)


@router.get("/healthz")
async def health(registry: TheRegistry) -> dict[str, str]:
    """200 when the server can serve."""
    await registry.check()
    return {"status": "ok"}


@router.get("/api/server")
async def about_server(request: Request) -> dict[str, Any]:
    """The bot levels, the shipped rulesets, and where other devices reach this server."""
    return {
        "bots": LEVELS,
        "rulesets": {name: rules_view(load_rules(name)) for name in SHIPPED},
        "address": request.app.state.settings.address,
        "public": request.app.state.settings.public,
    }
