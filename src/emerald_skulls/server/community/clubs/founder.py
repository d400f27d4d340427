"""The routes by which a founder runs a club: its members, its link and its seasons."""

import time

from fastapi import APIRouter

from ....community.clubs import MOST_SEASONS, Club, Member, new_secret
from ....store.community import clubs
from ....table.commands import Small, Strict, Whole
from ....table.refusal import NotFound, Refused
from ...api.dependencies import TheCaller, TheRegistry
from ...api.error_handlers import REFUSALS
from .access import TheClub, TheFounder
from .membership import ClubView, fresh_view

router = APIRouter(responses=REFUSALS)

SEASON_BYTES = 300


class AboutMember(Strict):
    member: Whole


class SeasonToEnd(Strict):
    after: Small


@router.post("/api/club/remove")
async def remove_member(
    body: AboutMember, club: TheClub, founder: TheFounder, registry: TheRegistry
) -> ClubView:
    """Remove a member. They can join again until the link is replaced."""
    member = _numbered(club, body.member)
    if member == founder:
        raise Refused("founder_stays", "the founder can leave the club, but can't be removed")
    await clubs.end_membership(registry.store, club.id, member.profile, removed=True)
    return await fresh_view(registry.store, club.id, founder.profile)


@router.post("/api/club/hand-on")
async def hand_club_on(
    body: AboutMember, club: TheClub, founder: TheFounder, registry: TheRegistry
) -> ClubView:
    """Make another member the founder."""
    await clubs.hand_on(registry.store, club.id, _numbered(club, body.member).profile)
    return await fresh_view(registry.store, club.id, founder.profile)


@router.post("/api/club/link")
async def replace_club_link(club: TheClub, founder: TheFounder, registry: TheRegistry) -> ClubView:
    """Give the club a new link. The old one then works for members only."""
    await clubs.replace_secret(registry.store, club.id, new_secret())
    return await fresh_view(registry.store, club.id, founder.profile)


@router.post("/api/club/seasons")
async def start_season(
    body: SeasonToEnd, club: TheClub, founder: TheFounder, registry: TheRegistry, caller: TheCaller
) -> ClubView:
    """Start the season that follows `after`. Asking again changes nothing."""
    if body.after >= MOST_SEASONS:
        message = f"a club has at most {MOST_SEASONS} seasons"
        raise Refused("too_many_seasons", message, most=MOST_SEASONS)
    caller.limits.store(caller.address, SEASON_BYTES)
    await clubs.start_season(registry.store, club.id, body.after, time.time())
    return await fresh_view(registry.store, club.id, founder.profile)


def _numbered(club: Club, number: int) -> Member:
    for member in club.members:
        if member.number == number:
            return member
    raise NotFound("no_such_member", "the club has no member with that number")
