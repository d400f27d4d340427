"""Keeps a daily game from those who could still use its dice, until its day is over."""

from starlette.requests import HTTPConnection

from ...store.community import daily, profiles
from ...store.log import Store
from ...table.refusal import NotAllowed
from ..tables.codes import hashed
from ..tables.handle import TableHandle
from .device import COOKIE_PREFIX

MOST_COOKIES = 8


async def check_may_see(connection: HTTPConnection, table: TableHandle, token: str | None) -> None:
    """Refuse all but the table's player, and those who have finished their own game of its day."""
    day = await table.sealed_day()
    if day is None or (token and await table.is_seated(token)):
        return
    store: Store = connection.app.state.registry.store
    for key in _profile_keys(connection):
        profile = await profiles.with_key(store, hashed(key))
        own = await daily.find_entry(store, day, profile[0]) if profile else None
        if own and (own.code == table.code or own.gears is not None):
            return
    message = "this is someone's daily game: finish your own first, or wait until the day is over"
    raise NotAllowed("daily_sealed", message, day=day)


def _profile_keys(connection: HTTPConnection) -> list[str]:
    """A script's key, or a browser's cookies, of which it has one for each server on this host.

    A socket or a download can't add the header without which a cookie does not act. Looking
    needs none, since another site can read neither an answer nor a socket of ours.
    """
    if key := connection.headers.get("x-profile-key"):
        return [key]
    cookies = connection.cookies.items()
    return [key for name, key in cookies if name.startswith(COOKIE_PREFIX)][:MOST_COOKIES]
