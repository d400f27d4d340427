import asyncio
from contextlib import ExitStack

import pytest

from emerald_skulls.server.jobs import fair_queue
from emerald_skulls.server.jobs.fair_queue import FairQueue, Places, Priority, Ticket
from emerald_skulls.table.refusal import TooMuch

TABLE, HINT, BACKGROUND = Priority


async def order_served(tickets, cancelled=()):
    """The places in `tickets`, as they are served once a busy slot comes free."""
    queue, served, busy = FairQueue(1, clock=lambda: 0), [], Ticket(TABLE, "busy")

    async def job(number, ticket):
        await queue.acquire(ticket)
        served.append(number)
        await asyncio.sleep(0)
        queue.release(ticket)

    await queue.acquire(busy)
    jobs = [asyncio.create_task(job(number, Ticket(*each))) for number, each in enumerate(tickets)]
    await asyncio.sleep(0)
    queue.release(busy)
    for number in cancelled:
        jobs[number].cancel()
    async with asyncio.timeout(30):
        await asyncio.wait(jobs)
    return served


async def test_tables_go_before_hints_and_hints_before_the_rest():
    assert await order_served([(BACKGROUND, "a"), (HINT, "a"), (TABLE, "a")]) == [2, 1, 0]


async def test_behind_endless_tables_hints_get_a_turn_but_at_most_a_third_of_the_time():
    now, served = 0, []
    queue = FairQueue(1, clock=lambda: now)

    async def job(priority, seconds):
        nonlocal now
        await queue.acquire(Ticket(priority, "a"))
        served.append(priority.name[0])
        await asyncio.sleep(0)
        now += seconds
        queue.release(Ticket(priority, "a"))

    await asyncio.gather(*(job(TABLE, 0.125) for _ in range(8)), job(HINT, 0.25), job(HINT, 0.25))
    assert "".join(served) == "TTHTTTTHTT"


@pytest.mark.parametrize("priority", Priority)
async def test_addresses_take_turns(priority):
    assert await order_served([(priority, address) for address in "aaaabb"]) == [0, 4, 1, 5, 2, 3]


async def test_a_job_cancelled_while_it_waits_or_just_as_it_is_served_keeps_no_slot():
    assert await order_served([(HINT, "a")] * 4, cancelled=[0, 2]) == [1, 3]


async def test_background_work_leaves_a_slot_for_tables():
    queue = FairQueue(2)
    tickets = Ticket(BACKGROUND, "a"), Ticket(BACKGROUND, "b"), Ticket(TABLE, "c")
    jobs = [asyncio.create_task(queue.acquire(ticket)) for ticket in tickets]
    await asyncio.sleep(0)
    assert [job.done() for job in jobs] == [True, False, True]
    jobs[1].cancel()


def test_an_address_has_its_own_places_and_all_have_a_limit(monkeypatch):
    monkeypatch.setattr(fair_queue, "PLACES_IN_ALL", fair_queue.PLACES_OF_ADDRESS + 1)
    places, large = Places(), (fair_queue.PLACES_OF_ADDRESS - 1) * fair_queue.BYTES_PER_PLACE
    for _ in range(2):
        with ExitStack() as held:
            held.enter_context(places.taken("stranger", large))
            with pytest.raises(TooMuch, match="this address"):
                held.enter_context(places.taken("stranger"))
            held.enter_context(places.taken("club"))
            with pytest.raises(TooMuch, match="the server"):
                held.enter_context(places.taken("club"))
