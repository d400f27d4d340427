"""Forty phones behind one router stay within the default limits at a club night.

One real page shows what a phone asks for. The real limiter is then told of forty that all ask at
the same instant, on a clock that only this test moves.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from emerald_skulls.community.nights import MOST_PRESENT, MOST_ROUNDS
from emerald_skulls.server.api.dependencies import Costly
from emerald_skulls.server.community.clubs.membership import MEMBER_BYTES
from emerald_skulls.server.community.nights.running import NIGHT_BYTES
from emerald_skulls.server.limits import rates, storage
from emerald_skulls.server.pages.static_files import WEB
from emerald_skulls.server.socket.connection import SOCKET_COSTS
from emerald_skulls.table.refusal import TooMuch
from tests.browser.rest import wait_for_preloads
from tests.nights import Person, finish_games, start_night
from tests.server.routes import route_for

ROUTER = "192.0.2.1"
POLL, SOCKET = ("GET", "/api/night"), ("SOCKET", "")
WATCH = (WEB / "js/screens/night/watch.js").read_text("utf-8")
POLL_SECONDS = int(re.search(r"ASK_EVERY_MS = (\d+);", WATCH)[1]) / 1000

# Faster and longer than people play: everyone moves at each poll, and a game has this many moves.
ROUND_SECONDS, MOVES_IN_A_GAME = 300, 1000


def requests_of_one_phone(server, http, visit):
    """Its requests on arriving, and then in a round. Polls are left out, as they go by the time."""
    asked = []

    def listen(page):
        page.on("request", lambda sent: asked.append((sent.method, urlsplit(sent.url).path)))
        page.on("websocket", lambda _: asked.append(SOCKET))

    def so_far():
        wait_for_preloads(phone.page)
        requests = [request for request in asked if request != POLL]
        asked.clear()
        return requests

    [founder] = start_night(http, 1)
    phone = visit(f"{server.url}/#/night/{founder.link}", prepare=listen)
    phone.page.fill('[name="name"]', "Ada")
    phone.page.click('[data-night="check-in"]')
    expect(phone.page.locator(".night-own")).to_be_visible()
    arriving = so_far()

    founder.do("rounds", after=0)
    phone.reach("table")
    [cookie] = phone.page.context.cookies()
    ada = Person(http, founder.link, {"X-Profile-Key": cookie["value"]})
    with phone.page.expect_request("**/review?*", timeout=600_000):
        finish_games([founder.seat(), ada.seat()])
        expect(phone.page.locator(".dice-check")).to_have_attribute("data-verdict", "partly")
    return arriving, so_far()


async def charge(limits, requests):
    """Count each phone's requests as the server does."""
    for method, path in requests:
        route = route_for(method, path)
        name = route.name if route else None
        for _ in range(MOST_PRESENT):
            await limits.request(ROUTER, SOCKET_COSTS if method == "SOCKET" else 1)
            if route and Costly in route.dependencies:
                await limits.costly_work(ROUTER, 0)
            if name == "make_profile":
                limits.new_profile(ROUTER)
            elif name == "check_in":
                limits.store(ROUTER, MEMBER_BYTES)
            elif name == "read_record":
                await limits.request(ROUTER, MOVES_IN_A_GAME / rates.MOVES_PER_REQUEST)


async def hold_a_night(limits, clock, arriving, in_a_round):
    limits.store(ROUTER, NIGHT_BYTES)
    await charge(limits, arriving)
    for _ in range(MOST_ROUNDS):
        await charge(limits, in_a_round)
        with ExitStack() as sockets:
            for phone in range(MOST_PRESENT):
                sockets.enter_context(limits.socket_from(ROUTER))
                sockets.enter_context(limits.socket_at(ROUTER, phone // 4, f"seat {phone}", True))
            for _ in range(int(ROUND_SECONDS / POLL_SECONDS)):
                await charge(limits, [POLL])
                for phone in range(MOST_PRESENT):
                    limits.command(ROUTER, f"seat {phone}", clock.now)
                    limits.storage.table_grew(ROUTER, storage.ENTRY_BYTES)
                clock.now += POLL_SECONDS


def test_forty_phones_at_one_address_are_never_refused(server, http, visit, monkeypatch):
    arriving, in_a_round = requests_of_one_phone(server, http, visit)
    assert ("POST", "/api/night/check-in") in arriving
    assert SOCKET in in_a_round

    clock, waits = SimpleNamespace(now=0.0, monotonic=lambda: clock.now), [0]

    async def note_wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(rates, "time", clock)
    monkeypatch.setattr(storage, "time", clock)
    monkeypatch.setattr(rates, "asyncio", SimpleNamespace(sleep=note_wait))

    def night_at(scale):
        night = hold_a_night(rates.Limits(scale), clock, arriving, in_a_round)
        with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
            thread.submit(asyncio.run, night).result()

    night_at(scale=1)
    assert max(waits) < 1
    with pytest.raises(TooMuch):
        night_at(scale=0.05)
