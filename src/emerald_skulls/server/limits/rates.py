"""The rate limits for an address, a seat and a table. docs/hosting.md lists them."""

import asyncio
import ipaddress
import logging
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from ...table.refusal import TooMuch
from .meter import MOST_KEYS, Meter, Rate
from .storage import NEW_TABLE_BYTES, StorageShares

log = logging.getLogger(__name__)

REQUESTS = Rate(10_000, 1000)
COSTLY_WORK = Rate(20, 50)
NEW_TABLES = Rate(600, 0.5)
NEW_PROFILES = Rate(1000, 0.02)
WRONG_CODES = Rate(100, 0.5)
COMMANDS_OF_ADDRESS = Rate(10_000, 1000)
COMMANDS_OF_SEAT = Rate(3000, 300)
SYNCS = Rate(30, 2)
REACTIONS_OF_SEAT = Rate(10, 1)
REACTIONS_OF_TABLE = Rate(100, 10)
LOG_LINES = Rate(10, 0.1)

SOCKETS_OF_ADDRESS = 1000
SOCKETS_OF_TABLE = 100
SOCKETS_OF_SEAT = 16
LONGEST_LOG = 2_000_000

REFUSED_COSTS = 10
"""A refused command counts as this many, which stops a flood but not fast play."""
BYTES_PER_COSTLY_WORK = 2000
MOVES_PER_REQUEST = 50
LONGEST_WAIT = 2.0


def scaled(most: int, scale: float) -> float:
    """A limit multiplied by `--limits`. A scale of 0 lifts it."""
    return math.ceil(most * scale) if scale else math.inf


def address_of(scope: Scope) -> str:
    host, _ = scope.get("client") or ("", 0)
    return _address_key(host[:64])


@lru_cache(maxsize=4096)
def _address_key(host: str) -> str:
    """The key that an address is limited by. For IPv6 it is the /64, which one home has."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Limits:
    """Each method raises `TooMuch` past its limit. A `token` is a hash, and None for a stranger."""

    def __init__(self, scale: float) -> None:
        self.storage = StorageShares(scale)
        self._scale = scale
        self._requests = Meter(REQUESTS, scale)
        self._costly_work = Meter(COSTLY_WORK, scale)
        self._new_tables = Meter(NEW_TABLES, scale)
        self._new_profiles = Meter(NEW_PROFILES, scale)
        self._wrong_codes = Meter(WRONG_CODES, scale)
        self._commands_of_address = Meter(COMMANDS_OF_ADDRESS, scale)
        self._commands_of_seat = Meter(COMMANDS_OF_SEAT, scale)
        self._syncs = Meter(SYNCS, scale)
        self._reactions_of_seat = Meter(REACTIONS_OF_SEAT, scale)
        self._reactions_of_table = Meter(REACTIONS_OF_TABLE, scale)
        self._log_lines = Meter(LOG_LINES)
        self._known_codes: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._sockets: Counter[Hashable] = Counter()

    async def request(self, address: str, cost: float) -> None:
        await self._throttle(self._requests, address, cost)

    async def costly_work(self, address: str, size: int) -> None:
        """Spaces out work on `size` bytes of input, so that other tables get their turn between."""
        await self._throttle(self._costly_work, address, 1 + size / BYTES_PER_COSTLY_WORK)

    def new_table(self, address: str) -> None:
        if wait := self._new_tables.take(address, time.monotonic()):
            message = "too many new tables from this address; try again in a moment"
            refusal = TooMuch("too_many_tables", message, retry_after=math.ceil(wait))
            raise self._logged(address, refusal)
        self.store(address, NEW_TABLE_BYTES)

    def new_profile(self, address: str) -> None:
        if wait := self._new_profiles.take(address, time.monotonic()):
            message = "too many new profiles from this address; try again in a moment"
            refusal = TooMuch("too_many_profiles", message, retry_after=math.ceil(wait))
            raise self._logged(address, refusal)

    def store(self, address: str, size: int) -> None:
        """Admit `size` bytes that no running game depends on."""
        if wait := self.storage.take(address, size):
            message = "this address has stored all that it may for now; running games can go on"
            refusal = TooMuch("too_much_stored", message, retry_after=math.ceil(wait))
            raise self._logged(address, refusal)

    def try_code(self, address: str, code: str) -> None:
        """Refuse an address that has tried too many wrong codes, unless it found this one before.

        Right codes are refused too, or the answers would still tell a guesser which are right.
        """
        if (address, code) in self._known_codes:
            return
        if wait := self._wrong_codes.wait(address, time.monotonic()):
            message = "too many wrong codes from this address; try again in a moment"
            refusal = TooMuch("too_many_wrong_codes", message, retry_after=math.ceil(wait))
            raise self._logged(address, refusal)

    def code_was_wrong(self, address: str) -> None:
        self._wrong_codes.charge(address, time.monotonic())

    def code_was_right(self, address: str, code: str) -> None:
        self._known_codes[address, code] = None
        self._known_codes.move_to_end((address, code))
        if len(self._known_codes) > MOST_KEYS:
            self._known_codes.popitem(last=False)

    def command(self, address: str, token: str | None, now: float) -> None:
        # The seat is checked first, so that one seat's flood doesn't use up its address's share.
        wait = self._commands_of_seat.take(token or address, now)
        if wait := wait or self._commands_of_address.take(address, now):
            raise self._too_fast(address, wait)

    def command_was_refused(self, address: str, token: str | None) -> None:
        now = time.monotonic()
        self._commands_of_seat.charge(token or address, now, REFUSED_COSTS - 1)
        self._commands_of_address.charge(address, now, REFUSED_COSTS - 1)

    def is_flooding(self, address: str, token: str | None) -> bool:
        now = time.monotonic()
        wait = self._commands_of_seat.wait(token or address, now)
        return bool(wait or self._commands_of_address.wait(address, now))

    def sync(self, address: str, token: str | None, code: str) -> None:
        if wait := self._syncs.take((token or address, code), time.monotonic()):
            raise self._too_fast(address, wait)

    def reaction(self, address: str, token: str | None, code: str) -> None:
        now = time.monotonic()
        wait = self._reactions_of_seat.take((token or address, code), now)
        if wait := wait or self._reactions_of_table.take(code, now):
            raise self._too_fast(address, wait)

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        """Count a socket against its address while it is open."""
        self._check_sockets(address, address, SOCKETS_OF_ADDRESS)
        with self._counted(address):
            yield

    def is_crowded(self, code: str) -> bool:
        return self._sockets[code, None] >= scaled(SOCKETS_OF_TABLE, self._scale)

    @contextmanager
    def socket_at(self, address: str, code: str, token: str | None, seated: bool) -> Iterator[None]:
        """Count a socket against its table and seat. A crowded table still admits the `seated`."""
        if self.is_crowded(code) and not seated:
            message = "this table has no room for more spectators"
            raise self._logged(address, TooMuch("table_crowded", message))
        own = code, token or ""
        if token:
            self._check_sockets(address, own, SOCKETS_OF_SEAT)
        with self._counted((code, None)), self._counted(own):
            yield

    def _check_sockets(self, address: str, key: Hashable, most: int) -> None:
        if self._sockets[key] >= scaled(most, self._scale):
            message = "too many pages are open for this seat or from this address; close some"
            raise self._logged(address, TooMuch("too_many_sockets", message))

    @contextmanager
    def _counted(self, key: Hashable) -> Iterator[None]:
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]

    async def _throttle(self, meter: Meter, address: str, cost: float) -> None:
        """Delay a request until the meter allows it, and refuse only if the wait is long."""
        now = time.monotonic()
        wait = meter.wait(address, now)
        if wait > LONGEST_WAIT:
            raise self._too_fast(address, wait)
        meter.charge(address, now, cost)
        if wait:
            await asyncio.sleep(wait)

    def _too_fast(self, address: str, wait: float) -> TooMuch:
        message = "that was too much at once; try again in a moment"
        return self._logged(address, TooMuch("too_fast", message, retry_after=math.ceil(wait)))

    def _logged(self, address: str, refusal: TooMuch) -> TooMuch:
        if not self._log_lines.take(refusal.code, time.monotonic()):
            log.warning("a limit was reached", extra={"limit": refusal.code, "from": address})
        return refusal
