"""The routes that show a season's table and its games, and strike a game."""

from itertools import groupby
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from pydantic import Field
from typing_extensions import TypedDict

from ....community.clubs import MOST_SEASONS, Club, Member
from ....community.season_table import SeasonRow, as_csv, season_rows
from ....store.community import club_games, clubs
from ....store.log import Store
from ....store.statements import Row
from ....table.commands import Language, Strict
from ....table.refusal import NotFound
from ...api.dependencies import Costly, TheCaller, TheRegistry
from ...api.error_handlers import REFUSALS
from ...api.responses import Json, attachment
from .access import TheClub, TheFounder
from .standings import season_standings

router = APIRouter(responses=REFUSALS)

GAMES_ON_A_PAGE = 20
WORK_PER_GAME = 100
"""Rating a game again counts as costly work on this many bytes."""

SeasonNumber = Annotated[int, Path(ge=1, le=MOST_SEASONS)]


class Strike(Strict):
    game: Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
    struck: bool = True


class SeasonTable(TypedDict):
    """Times are seconds since 1970. `games` is how many have counted."""

    season: int
    started_at: float
    ended_at: float | None
    games: int
    rows: list[SeasonRow]


class ClubGameSeat(TypedDict):
    """`member` is null for a seat that is not rated, such as a bot's."""

    name: str
    place: int
    member: int | None


class ClubGame(TypedDict):
    id: str
    code: str
    ended_at: float
    struck: bool
    not_counted: Literal["house_rules", "too_few"] | None
    seats: list[ClubGameSeat]


class ClubGames(TypedDict):
    """`more` is whether there is a later page."""

    games: list[ClubGame]
    more: bool


@router.get("/api/club/seasons/{season}", response_model=SeasonTable)
async def season_table(
    season: SeasonNumber, club: TheClub, registry: TheRegistry
) -> Json[SeasonTable]:
    """A season's table, the best rating first."""
    return Json(await _table(registry.store, club, season))


@router.get(
    "/api/club/seasons/{season}/table.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def season_table_as_csv(
    season: SeasonNumber, club: TheClub, registry: TheRegistry, language: Language = "en"
) -> Response:
    """The same table, for a spreadsheet."""
    table = await _table(registry.store, club, season)
    headers = attachment(f"season-{season}.csv")
    return Response(as_csv(table["rows"], language), headers=headers, media_type="text/csv")


@router.get("/api/club/seasons/{season}/games")
async def season_games(
    season: SeasonNumber,
    club: TheClub,
    registry: TheRegistry,
    page: Annotated[int, Query(ge=0, le=100_000)] = 0,
) -> ClubGames:
    """A page of the season's games, newest first, with those that do not count."""
    rows = await club_games.latest_games(
        registry.store, club.id, season, page * GAMES_ON_A_PAGE, GAMES_ON_A_PAGE + 1
    )
    games = [_game(list(seats)) for _, seats in groupby(rows, key=lambda row: row[0])]
    return {"games": games[:GAMES_ON_A_PAGE], "more": len(games) > GAMES_ON_A_PAGE}


@router.post("/api/club/strike", dependencies=[Costly])
async def strike_game(
    body: Strike, club: TheClub, _: TheFounder, registry: TheRegistry, caller: TheCaller
) -> SeasonTable:
    """Strike a game, or restore it with `struck` false. The answer is its season's new table."""
    store = registry.store
    season = await club_games.season_of(store, club.id, body.game)
    if season is None:
        raise NotFound("no_such_game", "the club has no such game")
    before = await season_standings(store, club.id, season)
    await caller.limits.costly_work(caller.address, before.games * WORK_PER_GAME)
    await club_games.strike(store, club.id, season, body.game, struck=body.struck)
    return await _table(store, club, season)


async def _table(store: Store, club: Club, season: int) -> SeasonTable:
    standings = await season_standings(store, club.id, season)
    members = list(club.members)
    if standings.ended_at is not None:
        # A past season keeps its winner when they leave.
        members += [Member(*row) for row in await clubs.who_left(store, club.id)]
    return {
        "season": season,
        "started_at": standings.started_at,
        "ended_at": standings.ended_at,
        "games": standings.games,
        "rows": season_rows(members, standings.members),
    }


def _game(rows: list[Row]) -> ClubGame:
    game, code, ended_at, house_rules, struck = rows[0][:5]
    seats: list[ClubGameSeat] = [
        {"name": name, "place": place, "member": member} for *_, name, place, member in rows
    ]
    too_few = sum(seat["member"] is not None for seat in seats) < 2
    return {
        "id": game,
        "code": code,
        "ended_at": ended_at,
        "struck": bool(struck),
        "not_counted": "house_rules" if house_rules else "too_few" if too_few else None,
        "seats": seats,
    }
