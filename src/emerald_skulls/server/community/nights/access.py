"""What a night's routes ask FastAPI for: the night of a link, and the caller's part in it."""

import hmac
import re
import time
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.security import APIKeyHeader

from ....community.clubs import ID_LENGTH, Club, Member
from ....community.nights import night_link
from ....store.community import nights
from ....store.community.nights import Night, NightId
from ....table.refusal import NotAllowed, NotFound, Refused
from ...api.dependencies import AnyProfile, TheRegistry
from ..clubs.access import load_club

_NIGHT_ID = re.compile(f"([0-9a-f]{{{ID_LENGTH}}})-([0-9]{{1,9}})")

_link_header = APIKeyHeader(
    name="X-Night-Link",
    scheme_name="NightLink",
    auto_error=False,
    description="What follows `#/night/` in a club night's link.",
)


@dataclass(frozen=True)
class Visit:
    """One caller's access to a night. `member` is None for a guest, such as the big screen."""

    club: Club
    night: Night
    member: Member | None

    @property
    def link(self) -> str:
        return night_link(self.club, self.night.id.night)

    @property
    def over(self) -> bool:
        return self.night.open_until <= time.time()

    @property
    def is_founder(self) -> bool:
        return self.member == self.club.founder

    def check_open(self) -> None:
        if self.over:
            raise Refused("night_over", "this club night is over")

    def check_founder(self) -> None:
        if not self.is_founder:
            raise NotAllowed("not_the_founder", "only the club's founder can do that")


def no_such_night() -> NotFound:
    return NotFound("no_such_night", "no club night has that link; it may have been replaced")


async def _the_visit(
    link: Annotated[str | None, Depends(_link_header)], profile: AnyProfile, registry: TheRegistry
) -> Visit:
    named = _NIGHT_ID.match(link or "")
    club = await load_club(registry.store, named[1]) if named else None
    if not (link and named and club):
        raise no_such_night()
    night = await nights.find(registry.store, NightId(club.id, int(named[2])))
    if night is None:
        raise no_such_night()
    visit = Visit(club, night, club.member(profile.id if profile else None))
    if visit.member or hmac.compare_digest(link.encode(errors="replace"), visit.link.encode()):
        return visit
    raise no_such_night()


TheVisit = Annotated[Visit, Depends(_the_visit)]
"""The night of the request's link. A member may also send a replaced link, or the night's id."""
