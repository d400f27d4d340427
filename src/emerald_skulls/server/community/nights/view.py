"""A club night as phones and the big screen are shown it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from ....community.member_names import distinct_names
from ....community.nights import game_points, standings
from ....store.community import nights
from ....store.log import Store
from ...tables.registry import Registry
from .access import Visit
from .rounds import RoundTable, read_present, read_rounds


class NightPerson(TypedDict):
    """`member` is their number in the club. `name` is null once they are no member."""

    member: int
    name: str | None


class NightSeat(NightPerson):
    """`points` is null while the table is playing."""

    points: float | None


class NightTable(TypedDict):
    number: int
    code: str
    stage: Literal["playing", "over", "closed"]
    seats: list[NightSeat]


class NightStanding(NightPerson):
    place: int
    points: float
    wins: int
    games: int


class NightClub(TypedDict):
    id: str
    name: str


class YourNight(TypedDict):
    """`table` is the code of the running game in which this member has a seat."""

    member: int
    founder: bool
    present: bool
    table: str | None


class NightView(TypedDict):
    """`round` is 0 before the first deal, and `tables` are its tables. Only a member has `you`."""

    link: str
    club: NightClub
    over: bool
    round: int
    present: list[NightPerson]
    tables: list[NightTable]
    standings: list[NightStanding]
    you: YourNight | None


async def night_view(registry: Registry, visit: Visit) -> NightView:
    rounds, present = await read_rounds(registry, visit), await read_present(registry, visit)
    tables, names = rounds[-1] if rounds else [], distinct_names(visit.club.members)
    you: YourNight | None = None
    if member := visit.member:
        you = {
            "member": member.number,
            "founder": visit.is_founder,
            "present": member.number in present,
            "table": None if visit.over else await _seat(registry.store, tables, member.number),
        }
    return {
        "link": visit.link,
        "club": {"id": visit.club.id, "name": visit.club.name},
        "over": visit.over,
        "round": len(rounds),
        "present": [{"member": number, "name": names[number]} for number in present],
        "tables": [_table(table, names) for table in tables],
        "standings": [
            {
                "member": row.person,
                "name": names.get(row.person),
                "place": row.place,
                "points": row.points,
                "wins": row.wins,
                "games": row.games,
            }
            for row in standings([[table.places for table in each] for each in rounds])
        ],
        "you": you,
    }


async def _seat(store: Store, tables: Sequence[RoundTable], member: int) -> str | None:
    for table in tables:
        if member in table.members and not table.places:
            code, seat = table.stored.code, table.members.index(member)
            return None if await nights.has_left(store, code, seat) else code
    return None


def _table(table: RoundTable, names: Mapping[int, str]) -> NightTable:
    points = game_points(table.places or {})
    return {
        "number": table.number,
        "code": table.stored.code,
        "stage": "closed" if table.stored.closed else "over" if points else "playing",
        "seats": [
            {"member": number, "name": names.get(number), "points": points.get(number)}
            for number in table.members
        ],
    }
