"""The routes that open a table of a club, and list those that are open."""

import json
import time

from fastapi import APIRouter
from typing_extensions import TypedDict

from ....community.member_names import distinct_names
from ....store.community import club_games
from ....table.commands import Language, Strict
from ....table.facts import OpenedFor
from ...api.dependencies import TheCaller, TheRegistry
from ...api.error_handlers import REFUSALS
from ...api.tables import TableOpened
from ...tables.codes import hashed, new_token
from ...tables.retention import DAY
from .access import TheClub, TheMember

router = APIRouter(responses=REFUSALS)

MOST_LISTED = 20
LISTED_FOR = DAY
"""How long a table stays on the club's page after its last change."""


class NewClubTable(Strict):
    language: Language = "en"


class ClubTable(TypedDict):
    """`players` are names. `yours` is whether the caller's profile sits there."""

    code: str
    players: list[str]
    started: bool
    yours: bool


class ClubTables(TypedDict):
    tables: list[ClubTable]


@router.post("/api/club/tables", status_code=201)
async def open_club_table(
    body: NewClubTable, club: TheClub, member: TheMember, registry: TheRegistry, caller: TheCaller
) -> TableOpened:
    """Open a lobby whose game and rematches count for the club, and sit down as its host."""
    caller.limits.new_table(caller.address)
    name = distinct_names(club.members)[member.number]
    code = await registry.open_table_for(
        [(name, {"profile": member.profile, "goblin": member.goblin})],
        body.language,
        lambda _: [OpenedFor({"kind": "club", "club": club.id, "season": club.season})],
    )
    caller.opened(code)
    token, table = new_token(), await registry.find(code)
    seat = await table.add_device(member.profile, hashed(token))
    return {"code": code, "seat": seat, "token": token}


@router.get("/api/club/tables")
async def open_club_tables(club: TheClub, member: TheMember, registry: TheRegistry) -> ClubTables:
    """The club's lobbies and running games that were used in the last day, lobbies first."""
    since = time.time() - LISTED_FOR
    rows = await club_games.open_tables(registry.store, club.id, member.profile, since, MOST_LISTED)
    tables: list[ClubTable] = [
        {
            "code": code,
            "players": [player["name"] for player in json.loads(listed)["players"]],
            "started": stage != "lobby",
            "yours": bool(yours),
        }
        for code, stage, listed, yours in rows
    ]
    # In an order that moves don't change, so that a row does not jump from under a finger.
    tables.sort(key=lambda table: (table["started"], table["code"]))
    return {"tables": [table for table in tables if table["players"]]}
