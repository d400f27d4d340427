"""Deals a night's rounds, opens their tables, and reads how they stand."""

import asyncio
import secrets
import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, cast

from ....bots import LEVELS
from ....community import seating
from ....community.member_names import distinct_names
from ....community.nights import Places
from ....store.community import nights
from ....store.community.nights import Deal, DealtTable
from ....table.commands import Length
from ....table.facts import Configured, Fact, HostChanged, OpenedFor, Owner
from ....table.handlers import setup
from ....table.handlers.seating import STAND_IN_BOT_LEVEL, add_bot, reserve
from ....table.state import TableState
from ...tables.registry import Registry
from .access import Visit


class RoundTable(NamedTuple):
    """`members` has the members' numbers, by seat."""

    number: int
    members: list[int]
    stored: DealtTable

    @property
    def places(self) -> Places | None:
        """By member, or None while the table is playing."""
        return dict(zip(self.members, self.stored.places, strict=False)) or None


Rounds = list[list[RoundTable]]


async def read_rounds(registry: Registry, visit: Visit) -> Rounds:
    """The night's rounds. Any reader completes a deal whose tables are not all open.

    So a deal that a crash cut short is completed by the next phone that asks.
    """
    store, night = registry.store, visit.night.id
    deals = await nights.deals(store, night)
    tables = await nights.tables(store, night)
    if deals and (deals[-1].round, 1) not in tables and not visit.over:
        deal = deals[-1]
        numbers = range(1, len(deal.seating) + 1)
        codes = await asyncio.gather(*(_open(registry, visit, deal, number) for number in numbers))
        await nights.add_tables(store, night, deal.round, codes)
        tables = await nights.tables(store, night)
    return [
        [
            RoundTable(number, members, tables[deal.round, number])
            for number, members in enumerate(deal.seating, 1)
        ]
        for deal in deals
        if (deal.round, 1) in tables
    ]


async def read_present(registry: Registry, visit: Visit) -> list[int]:
    """The numbers of the members who have checked in, the earliest first."""
    members = {member.number for member in visit.club.members}
    checked_in = await nights.present(registry.store, visit.night.id)
    return [number for number in checked_in if number in members]


async def deal_round(
    registry: Registry, visit: Visit, present: Sequence[int], earlier: Rounds
) -> None:
    """Store the deal of the round after `earlier`. If two are made at once, the first stands."""
    seatings = [[table.members for table in tables] for tables in earlier]
    # In a thread, as a late round for forty people would hold up the other tables.
    dealt = await asyncio.to_thread(seating.deal, present, seatings, Random())
    deal = Deal(len(earlier) + 1, dealt, secrets.token_hex(16))
    await nights.add_deal(registry.store, visit.night.id, deal, time.time())


async def _open(registry: Registry, visit: Visit, deal: Deal, number: int) -> str:
    """Open one of a deal's tables, unless that has been done, and return its code.

    Its game is started and it has no host, so nobody can change its rules or another's seat.
    """
    club = visit.club
    members, names = {each.number: each for each in club.members}, distinct_names(club.members)

    def first_facts(state: TableState) -> Iterator[Fact]:
        night, season = visit.night.id.night, club.season
        yield OpenedFor(
            {"kind": "club", "club": club.id, "season": season, "night": night, "round": deal.round}
        )
        for person in deal.seating[number - 1]:
            if member := members.get(person):
                owner: Owner = {"profile": member.profile, "goblin": member.goblin}
                yield from reserve(state, names[person], owner)
            else:  # They left the club between the deal and its completion.
                yield from add_bot(state, STAND_IN_BOT_LEVEL, LEVELS)
        yield HostChanged("")
        length = cast("Length", visit.night.length)
        yield Configured({"length": length, "first": state.players[0].id})
        yield from setup.start(state)

    code, _ = await registry.open_once(f"{deal.retry_key} {number}", "en", first_facts)
    return code
