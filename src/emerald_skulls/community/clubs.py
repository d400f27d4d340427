"""What a club is: its link, its members and its limits."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

MOST_MEMBERS = 300
MOST_CLUBS_OF_PROFILE = 20
MOST_SEASONS = 200
LONGEST_CLUB_NAME = 40

ID_LENGTH = 16
"""A link is the club's id followed by its secret, both in hex. The id alone opens nothing."""


@dataclass(frozen=True)
class Member:
    """`number` counts up from 1 within the club, and is never given to anyone else."""

    number: int
    profile: str
    name: str
    goblin: int


@dataclass(frozen=True)
class Club:
    """`members` are in the order in which they joined, and there is always one."""

    id: str
    secret: str
    name: str
    season: int
    members: Sequence[Member]
    chosen_founder: str | None

    def __repr__(self) -> str:
        """Leaves out the secret and the name, which must stay out of logs."""
        return f"Club({self.id})"

    @property
    def link(self) -> str:
        return self.id + self.secret

    @property
    def founder(self) -> Member:
        """Who runs the club. If they leave or delete their profile, the longest-standing member."""
        return self.member(self.chosen_founder) or self.members[0]

    def member(self, profile: str | None) -> Member | None:
        return next((member for member in self.members if member.profile == profile), None)

    def opens_with(self, link: str) -> bool:
        return hmac.compare_digest(link.encode(errors="replace"), self.link.encode())


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def new_secret() -> str:
    return secrets.token_hex(16)
