"""Which profile a request acts for, by a script's `X-Profile-Key` or a page's cookie.

A cookie counts only beside the header `X-Page-Address`. Browsers let no page of another origin
add a header here, so another site, or another port of this host, can't act with the cookie.
"""

import re
import time
from contextlib import suppress

from fastapi import Request, Response
from fastapi.security import APIKeyHeader

from ...community.profiles import GOBLINS, UNUSED_DAYS, Profile
from ...store.community import profiles
from ...store.entries import Damaged
from ...store.log import Store, StoreAway
from ...table.facts import Owner
from ...table.names import tidy_name
from ...table.refusal import NotSeated, TooMuch
from ..limits.caller import Caller
from ..tables.codes import hashed, profile_key
from ..tables.retention import DAY

ID_LENGTH = 16
COOKIE_PREFIX = "emerald-skulls-profile-"

_PAGE_ADDRESS = re.compile(
    r"(?P<scheme>https?)://[^/]+?(:(?P<port>\d{1,5}))?(?P<folder>/([!-:<-~]*/)?)", re.ASCII
)
key_header = APIKeyHeader(
    name="X-Profile-Key", scheme_name="ProfileKey", description="A profile's key.", auto_error=False
)


class Device:
    """The browser or script behind a request, and the key that it holds."""

    def __init__(self, request: Request, response: Response, sent_key: str | None) -> None:
        self.store: Store = request.app.state.registry.store
        self._caller, self._response = Caller(request), response
        address = request.headers.get("x-page-address", "")[:500]
        self._page = None if sent_key else _PAGE_ADDRESS.fullmatch(address)
        self.key = request.cookies.get(self._cookie_name) if self._page else sent_key

    @property
    def is_page(self) -> bool:
        return self._page is not None

    async def profile(self) -> Profile | None:
        """The profile that the key opens. A script's wrong key is refused, and a cookie ignored."""
        if not self.key:
            return None
        row = await profiles.with_key(self.store, hashed(self.key))
        if row is None:
            if self.is_page:
                return None
            raise no_profile()
        *fields, used_at = row
        profile, now = Profile(*fields), time.time()
        if now - used_at > DAY:
            with suppress(StoreAway):
                await profiles.mark_used(self.store, profile.id, hashed(self.key), now)
        self.keep(self.key)
        return profile

    async def make_profile(self, name: str, retry_key: str | None = None) -> Profile:
        """Make a profile and hold its key. The same retry key gives the same profile."""
        name = tidy_name(name, ())
        self._caller.limits.new_profile(self._caller.address)
        key = profile_key(retry_key)
        public = hashed(f"id of {key}")[:ID_LENGTH]
        profile = Profile(public, name, int(public, 16) % GOBLINS)
        await profiles.add(self.store, *profile, hashed(key), time.time())
        self.keep(key)
        return profile

    async def seat_owner(self, name: str, retry_key: str | None) -> Owner | None:
        """The profile to tie a new seat to. A page that has none gets one with this name.

        That spares the page a request of its own. If it fails, the seat is taken without one.
        """
        profile = await self.profile()
        if profile is None and self.is_page:
            with suppress(TooMuch, StoreAway, Damaged):
                profile = await self.make_profile(name, retry_key)
        return owner_of(profile) if profile else None

    def keep(self, key: str | None) -> None:
        """Hold this key from now on, or none. A page's goes in a cookie that no script can read."""
        self.key = key
        if self._page is None:
            return
        del self._response.headers["set-cookie"]
        self._response.set_cookie(
            self._cookie_name,
            key or "",
            max_age=UNUSED_DAYS * DAY if key else 0,
            # The page's own address holds behind any proxy, which the server's may not.
            path=f"{self._page['folder']}api",
            secure=self._page["scheme"] == "https",
            httponly=True,
            samesite="strict",
        )

    @property
    def _cookie_name(self) -> str:
        """Browsers share cookies between ports and schemes, so the name keeps servers apart."""
        assert self._page
        return f"{COOKIE_PREFIX}{self._page['port'] or self._page['scheme']}"


def owner_of(profile: Profile) -> Owner:
    """A profile as a table knows it."""
    return {"profile": profile.id, "goblin": profile.goblin}


def no_profile() -> NotSeated:
    return NotSeated("no_profile", "this needs the key of a profile, as X-Profile-Key")
