"""Two halls on one PostgreSQL, in one process, where their insides can be seen."""

import time

import pytest

from emerald_skulls.server.cluster.registry import ClusterRegistry
from emerald_skulls.server.cluster.rpc_client import RemoteTable
from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables.local import Room
from emerald_skulls.server.tables.registry import IDLE_AFTER
from emerald_skulls.server.tables.subscriber import Visitor
from emerald_skulls.store.opening import open_store
from tests.server.tables.test_registry import ADA, START, new_room, until


@pytest.fixture
async def halls(postgres):
    url = postgres.new_database()
    halls = [ClusterRegistry(open_store(url), Settings()) for _ in range(2)]
    yield halls
    for registry in halls:
        await registry.close()


def test_a_far_room_can_do_all_that_a_room_can():
    def verbs(kind):
        return {name for name in vars(kind) if not name.startswith("_")}

    assert verbs(RemoteTable) == verbs(Room)


async def test_a_far_page_is_credited_its_own_line_and_the_way_between_processes(halls):
    room = await new_room(halls[0])
    (await halls[1].room(room.code)).enter(page := Visitor(ADA))
    page.round_trips.append(0.2)
    await until(lambda: any(line.round_trip > 0.2 for line in room.keeper.broadcast.visitors))


async def test_an_idle_table_is_free_for_any_process_and_a_late_call_follows_it(halls):
    code = (await new_room(halls[0])).code
    far = await halls[1].room(code)
    await halls[0].let_idle_rooms_go(time.monotonic() + IDLE_AFTER)
    assert (type(far), type(await halls[1].room(code))) == (RemoteTable, Room)
    assert await far.command(ADA, START) == 2
    assert list(halls[0].rooms) == []
