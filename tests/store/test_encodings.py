"""PostgreSQL in SQL_ASCII, which `initdb` chooses under the C locale."""

import pytest

from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store
from tests.postgres import ask
from tests.server.client import Seat
from tests.servers import running_server


@pytest.fixture
def url(postgres, request):
    name = request.node.name[:40]
    ask(postgres.url(), f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
    return postgres.url(name)


async def test_any_text_is_kept(url):
    store = open_store(f"{url}&client_encoding=SQL_ASCII")
    await store.append(Write("A", 0, ["小伟🎲", '"\\u5c0f"'], started=False))
    assert await store.load("A") == ["小伟🎲", '"\\u5c0f"']
    await store.close()


def test_two_processes_share_a_table_with_chinese_names(url, tmp_path):
    with (
        running_server(tmp_path, "--db", url) as first,
        running_server(tmp_path, "--db", url) as second,
        first.client() as near,
        second.client() as far,
    ):
        host = Seat.host(near, "小伟")
        host.look()
        with Seat(far, host.code, None).invite("阿明🎲").socket() as page:
            players = page.next("state")["view"]["room"]["players"]
            assert [player["name"] for player in players] == ["小伟", "阿明🎲"]
            seq = host.do("start")
            page.next("update", where=lambda update: update["seq"] == seq)
    assert ask(url, "SELECT count(*) FROM tables") == [(1,)]
