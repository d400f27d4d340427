import asyncio

import pytest

from emerald_skulls.store.log import Conflict, StoreAway, Write
from emerald_skulls.store.postgres.lease import Lease
from emerald_skulls.store.postgres.log import PostgresStore
from tests.postgres import ask


class Process:
    """Holds a lease, and records the messages that it receives."""

    def __init__(self, url):
        self.store, self.lease = PostgresStore(url), Lease(self)
        self.messages = asyncio.Queue()
        self.lost = asyncio.Event()

    def receive(self, sender, message):
        self.messages.put_nowait((sender, message))

    def peers(self):
        return set()

    def renewed(self, gone):
        pass

    def ended(self, why):
        self.lost.set()


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def pair(url):
    processes = Process(url), Process(url)
    for process in processes:
        await process.lease.begin(process.store.conninfo, former=None)
        process.store.lease = process.lease.id
    await processes[0].store.append(Write("A", 0, ["opened"], started=False))
    yield processes
    for process in processes:
        await process.lease.give_up()
        await process.store.close()


async def test_rivals_for_a_table_agree_on_one_owner(pair):
    for code in map(str, range(30)):
        await pair[0].store.append(Write(code, 0, ["opened"], started=False))
        owners = await asyncio.gather(*(process.store.claim(code) for process in pair))
        assert owners[0] == owners[1] in {process.lease.id for process in pair}
    assert await pair[0].store.claim("no such table") is None


async def test_only_the_owner_can_write_or_release(pair):
    owner, other = pair
    await owner.store.claim("A")
    await other.store.release(["A"])
    with pytest.raises(Conflict):
        await other.store.append(Write("A", 1, ["intruding"], started=False))
    await owner.store.append(Write("A", 1, ["rightful"], started=False))
    await owner.store.release(["A"])
    assert await other.store.claim("A") == other.lease.id


async def test_a_former_owner_cannot_write_even_if_nothing_was_written_since(pair, url):
    former, heir = pair
    await former.store.claim("A")
    ask(url, "DELETE FROM leases WHERE id = %s", [former.lease.id])
    with pytest.raises(StoreAway):
        await former.store.claim("A")
    assert await heir.store.claim("A") == heir.lease.id
    with pytest.raises(Conflict):
        await former.store.append(Write("A", 1, ["too late"], started=False))
    await former.lost.wait()


async def test_a_table_that_any_process_holds_is_not_forgotten(pair):
    await pair[0].store.claim("A")
    assert await pair[1].store.forget(2e10, 2e10) == 0


async def test_messages_of_any_size_arrive_whole_and_in_order(pair):
    sender, receiver = pair
    messages = [["twin"], ["twin"], ["a" * 40_000], ["骰'\0\\" * 5000], *([n] for n in range(50))]
    for message in messages:
        sender.lease.send(receiver.lease.id, message)
        await asyncio.sleep(0)
    heard = [await receiver.messages.get() for _ in messages]
    assert heard == [(sender.lease.id, message) for message in messages]


async def test_cut_connections_end_a_lease_and_the_store_dials_again(pair, url):
    ask(
        url,
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()",
    )
    await pair[0].lost.wait()
    assert await pair[0].store.load("A") == ["opened"]
