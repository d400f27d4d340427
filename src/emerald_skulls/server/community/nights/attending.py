"""The routes that show a club night, and let people check in and out."""

import time

from fastapi import APIRouter

from ....community.nights import MOST_PRESENT
from ....store.community import nights
from ....table.refusal import Refused
from ...api.dependencies import Costly, TheCaller, TheProfile, TheRegistry
from ...api.error_handlers import REFUSALS
from ...api.qr_codes import Invitation, LinkWanted, invitation
from ..clubs.founder import AboutMember
from ..clubs.membership import admit
from .access import TheVisit, Visit
from .rounds import read_present
from .view import NightView, night_view

router = APIRouter(responses=REFUSALS)


@router.get("/api/night")
async def look_at_night(visit: TheVisit, registry: TheRegistry) -> NightView:
    """Who is present, the latest round's tables, the standings, and the caller's own table."""
    return await night_view(registry, visit)


@router.post("/api/night/invite", dependencies=[Costly])
async def invite_to_night(body: LinkWanted, visit: TheVisit) -> Invitation:
    """The address for checking in, `base#/night/LINK`, and its QR code."""
    return invitation(f"{body.base}#/night/{visit.link}")


@router.post("/api/night/check-in")
async def check_in(
    visit: TheVisit, profile: TheProfile, registry: TheRegistry, caller: TheCaller
) -> NightView:
    """Be dealt a seat from the next round on. Someone who is no member of the club joins it."""
    visit.check_open()
    if visit.member is None:
        if len(await read_present(registry, visit)) >= MOST_PRESENT:
            raise _night_full()
        club = await admit(registry.store, caller, visit.club, profile.id)
        visit = Visit(club, visit.night, club.member(profile.id))
    assert visit.member
    number = visit.member.number
    await nights.check_in(registry.store, visit.night.id, number, time.time(), MOST_PRESENT)
    view = await night_view(registry, visit)
    if not (view["you"] and view["you"]["present"]):
        raise _night_full()
    return view


@router.post("/api/night/check-out")
async def check_out(body: AboutMember, visit: TheVisit, registry: TheRegistry) -> NightView:
    """Leave oneself out of later rounds, or as the founder anyone. A running game is untouched."""
    if visit.member is None or visit.member.number != body.member:
        visit.check_founder()
    if body.member in await read_present(registry, visit):
        await nights.check_out(registry.store, visit.night.id, body.member)
    return await night_view(registry, visit)


def _night_full() -> Refused:
    message = f"a club night has room for {MOST_PRESENT} people"
    return Refused("night_full", message, most=MOST_PRESENT)
