"""The routes that found a club, show it, and let people join and leave it."""

import time

from fastapi import APIRouter
from typing_extensions import TypedDict

from ....community.clubs import (
    LONGEST_CLUB_NAME,
    MOST_CLUBS_OF_PROFILE,
    MOST_MEMBERS,
    Club,
    new_id,
    new_secret,
)
from ....community.member_names import distinct_names
from ....store.community import clubs
from ....store.log import Store
from ....table.commands import Strict, TypedName
from ....table.names import tidy_name
from ....table.refusal import Refused
from ...api.dependencies import AnyProfile, Costly, TheCaller, TheProfile, TheRegistry
from ...api.error_handlers import REFUSALS
from ...api.qr_codes import Invitation, LinkWanted, invitation
from ...limits.caller import Caller
from .access import TheClub, TheMember, load_club, no_such_club

router = APIRouter(responses=REFUSALS)

CLUB_BYTES = 2000
MEMBER_BYTES = 300
"""What a club and a member count as against an address's share of the storage."""


class NewClub(Strict):
    name: TypedName


class ClubMember(TypedDict):
    """`name` ends in the member's `number` if another member's looks the same."""

    number: int
    name: str
    goblin: int


class ClubView(TypedDict):
    """`founder` and `you` are member numbers. `you` is null for a visitor."""

    link: str
    name: str
    season: int
    members: list[ClubMember]
    founder: int
    you: int | None


class ListedClub(TypedDict):
    link: str
    name: str
    members: int


class MyClubs(TypedDict):
    clubs: list[ListedClub]


@router.post("/api/clubs", status_code=201)
async def found_club(
    body: NewClub, profile: TheProfile, registry: TheRegistry, caller: TheCaller
) -> ClubView:
    """Found a club. Its `link` is a secret, which the other routes take as `X-Club-Link`."""
    name = tidy_name(body.name, (), LONGEST_CLUB_NAME)
    caller.limits.store(caller.address, CLUB_BYTES)
    store, club_id = registry.store, new_id()
    if not await clubs.found(
        store, club_id, new_secret(), name, profile.id, time.time(), MOST_CLUBS_OF_PROFILE
    ):
        raise _too_many_clubs()
    return await fresh_view(store, club_id, profile.id)


@router.get("/api/clubs")
async def my_clubs(profile: TheProfile, registry: TheRegistry) -> MyClubs:
    """The clubs of which this profile is a member."""
    return await _clubs_of(registry.store, profile.id)


@router.get("/api/club")
async def look_at_club(club: TheClub, profile: AnyProfile) -> ClubView:
    """The club and its members."""
    return _view(club, profile.id if profile else None)


@router.post("/api/club/invite", dependencies=[Costly])
async def invite_to_club(body: LinkWanted, club: TheClub) -> Invitation:
    """The club's whole address, `base#/club/LINK`, and its QR code."""
    return invitation(f"{body.base}#/club/{club.link}")


@router.post("/api/club/join")
async def join_club(
    club: TheClub, profile: TheProfile, registry: TheRegistry, caller: TheCaller
) -> ClubView:
    """Become a member. Asking again changes nothing."""
    return _view(await admit(registry.store, caller, club, profile.id), profile.id)


@router.post("/api/club/leave")
async def leave_club(club: TheClub, member: TheMember, registry: TheRegistry) -> MyClubs:
    """Leave, and get the clubs that remain. A club is deleted when its last member leaves."""
    await clubs.end_membership(registry.store, club.id, member.profile, removed=False)
    return await _clubs_of(registry.store, member.profile)


async def admit(store: Store, caller: Caller, club: Club, profile: str) -> Club:
    """Make a profile a member unless it is one, and return the club as it then is."""
    if not club.member(profile):
        caller.limits.store(caller.address, MEMBER_BYTES)
        await clubs.join(store, club.id, profile, time.time(), MOST_MEMBERS, MOST_CLUBS_OF_PROFILE)
    joined = await load_club(store, club.id)
    if joined is None:
        raise no_such_club()
    if joined.member(profile):
        return joined
    if len(joined.members) >= MOST_MEMBERS:
        raise Refused("club_full", f"a club has at most {MOST_MEMBERS} members", most=MOST_MEMBERS)
    raise _too_many_clubs()


async def fresh_view(store: Store, club_id: str, profile: str) -> ClubView:
    """The club as a profile sees it after a change."""
    club = await load_club(store, club_id)
    if club is None:
        raise no_such_club()
    return _view(club, profile)


def _view(club: Club, profile: str | None) -> ClubView:
    names, you = distinct_names(club.members), club.member(profile)
    return {
        "link": club.link,
        "name": club.name,
        "season": club.season,
        "members": [
            {"number": member.number, "name": names[member.number], "goblin": member.goblin}
            for member in club.members
        ],
        "founder": club.founder.number,
        "you": you.number if you else None,
    }


async def _clubs_of(store: Store, profile: str) -> MyClubs:
    rows = await clubs.of_profile(store, profile)
    return {"clubs": [{"link": link, "name": name, "members": size} for link, name, size in rows]}


def _too_many_clubs() -> Refused:
    message = f"a profile can be in at most {MOST_CLUBS_OF_PROFILE} clubs"
    return Refused("too_many_clubs", message, most=MOST_CLUBS_OF_PROFILE)
