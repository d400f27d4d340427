"""Two registries on one PostgreSQL, in one process, where their insides can be seen."""

import time

import pytest

from emerald_skulls.server.cluster.registry import ClusterRegistry
from emerald_skulls.server.cluster.rpc_client import RemoteTable
from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables.broadcast import Subscriber
from emerald_skulls.server.tables.local import LocalTable
from emerald_skulls.server.tables.registry import IDLE_AFTER
from emerald_skulls.store.opening import open_store
from tests.server.tables.test_registry import ADA, START, new_table, until


@pytest.fixture
async def registries(postgres):
    url = postgres.new_database()
    registries = [ClusterRegistry(open_store(url), Settings()) for _ in range(2)]
    yield registries
    for registry in registries:
        await registry.close()


def test_a_remote_table_can_do_all_that_a_local_one_can():
    def verbs(kind):
        return {name for name in vars(kind) if not name.startswith("_")}

    assert verbs(RemoteTable) == verbs(LocalTable)


async def test_a_remote_page_is_credited_its_own_line_and_the_way_between_processes(registries):
    table = await new_table(registries[0])
    (await registries[1].find(table.code)).subscribe(page := Subscriber(ADA))
    page.round_trips.append(0.2)
    await until(lambda: any(line.round_trip > 0.2 for line in table.actor.broadcast.subscribers))


async def test_an_idle_table_is_free_for_any_process_and_a_late_call_follows_it(registries):
    code = (await new_table(registries[0])).code
    far = await registries[1].find(code)
    await registries[0].evict_idle(time.monotonic() + IDLE_AFTER)
    assert (type(far), type(await registries[1].find(code))) == (RemoteTable, LocalTable)
    assert await far.command(ADA, START) == 2
    assert list(registries[0].tables) == []
