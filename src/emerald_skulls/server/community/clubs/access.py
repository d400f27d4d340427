"""What a club's routes ask FastAPI for: the club of a link, a member of it, and its founder.

The link travels in a header, since proxies write addresses to their logs.
"""

import re
import time
from contextlib import suppress
from typing import Annotated

from fastapi import Depends
from fastapi.security import APIKeyHeader

from ....community.clubs import ID_LENGTH, Club, Member
from ....store.community import clubs
from ....store.log import Store, StoreAway
from ....table.refusal import NotAllowed, NotFound
from ...api.dependencies import AnyProfile, TheProfile, TheRegistry
from ...tables.retention import DAY

_CLUB_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")

_link_header = APIKeyHeader(
    name="X-Club-Link",
    scheme_name="ClubLink",
    auto_error=False,
    description="What follows `#/club/` in a club's link.",
)


def no_such_club() -> NotFound:
    return NotFound("no_such_club", "no club has that link; it may have been replaced")


async def load_club(store: Store, club_id: str) -> Club | None:
    """The club with this id, whoever asks. It counts as used today."""
    rows = await clubs.read(store, club_id)
    if not rows:
        return None
    secret, name, season, founder, used_at = rows[0][:5]
    if time.time() - used_at > DAY:
        with suppress(StoreAway):  # A full disk can still be read.
            await clubs.mark_used(store, club_id, time.time())
    return Club(club_id, secret, name, season, [Member(*row[5:]) for row in rows], founder)


async def _the_club(
    link: Annotated[str | None, Depends(_link_header)], profile: AnyProfile, registry: TheRegistry
) -> Club:
    club_id = _CLUB_ID.match(link or "")
    club = await load_club(registry.store, club_id[0]) if club_id else None
    if club and (club.opens_with(link or "") or (profile and club.member(profile.id))):
        return club
    raise no_such_club()


TheClub = Annotated[Club, Depends(_the_club)]
"""The club of the request's link. A member may also send a replaced link, or the club's id."""


async def _the_member(club: TheClub, profile: TheProfile) -> Member:
    if member := club.member(profile.id):
        return member
    raise NotAllowed("not_a_member", "only a member of the club can do that")


TheMember = Annotated[Member, Depends(_the_member)]


async def _the_founder(club: TheClub, member: TheMember) -> Member:
    if member != club.founder:
        raise NotAllowed("not_the_founder", "only the club's founder can do that")
    return member


TheFounder = Annotated[Member, Depends(_the_founder)]
