"""The routes about the server itself: its health, and what it offers."""

from typing import Literal

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from ...bots import LEVELS
from ...rules.ruleset.loading import SHIPPED, load_rules
from ...table.views.rules import rules_view
from ...table.views.types import RulesView
from .dependencies import TheRegistry
from .error_handlers import REFUSALS
from .responses import Json

router = APIRouter(responses=REFUSALS)


class Health(TypedDict):
    status: Literal["ok"]


class ServerInfo(TypedDict):
    """`public` is whether `address` was given to the server, and not guessed."""

    bots: tuple[str, ...]
    rulesets: dict[str, RulesView]
    address: str | None
    public: bool
    other_addresses: tuple[str, ...]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(registry: TheRegistry) -> Health:
    """200 when the server can serve."""
    await registry.check()
    return {"status": "ok"}


@router.get("/api/server", response_model=ServerInfo)
async def about_server(request: Request) -> Json[ServerInfo]:
    """The bot levels, the shipped rulesets, and where other devices reach this server."""
    info: ServerInfo = {
        "bots": LEVELS,
        "rulesets": {name: rules_view(load_rules(name)) for name in SHIPPED},
        "address": request.app.state.settings.address,
        "public": request.app.state.settings.public,
        "other_addresses": request.app.state.settings.other_addresses,
    }
    return Json(info)
