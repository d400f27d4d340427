import json
import socket
from urllib.parse import urlsplit

import pytest
from websockets import ConnectionClosed

from emerald_skulls.server.tables.broadcast import MOST_UNSENT, Subscriber
from tests.server.client import Seat
from tests.servers import running_server

TEXT = {"name": "名" * 30, "text": "字" * 100, "jackpot": "mad_nargash", "pays": [1]}
LONG_RULES = {"bets": {f"bet_{number}": TEXT for number in range(24)}}


def test_a_spectator_who_stops_reading_is_dropped_while_the_players_miss_nothing(tmp_path):
    with (
        running_server(tmp_path, "--limits", 0) as server,
        server.client() as http,
        socket.socket() as narrow,
    ):
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", urlsplit(server.url).port))
        ada = Seat.host(http)
        with (
            Seat(http, ada.code, None).socket(sock=narrow, max_queue=1) as deaf,
            ada.socket() as page,
        ):
            deaf.next("state")
            first = page.next("state")["n"]
            # Each change of rules is an update of some 50 KB, which soon fills every buffer.
            for changes in range(1, 2000):
                # It still speaks, so it is not dropped for being silent.
                deaf.say("pong", nonce=0)
                assert "error" not in page.command(
                    "configure", rules=LONG_RULES | {"pot": 1 + changes % 2}
                )
                if changes % 20 == 0 and ada.look()["view"]["room"]["spectators"] == 0:
                    break
            else:
                pytest.fail("the spectator was never dropped")
            numbers = [message["n"] for message in page.heard if message["type"] == "update"]
            assert numbers == list(range(first + 1, first + 1 + len(numbers)))
            assert len(numbers) >= changes
            assert read_to_the_end(deaf) <= changes - MOST_UNSENT + 20


def read_to_the_end(page):
    updates = 0
    try:
        while True:
            updates += json.loads(page.line.recv(30))["type"] == "update"
    except ConnectionClosed:
        return updates


def test_no_more_than_so_many_messages_ever_wait_for_one_socket():
    subscriber = Subscriber(None)
    for _ in range(3 * MOST_UNSENT):
        subscriber.push("news")
        assert len(subscriber.unsent) <= MOST_UNSENT
    assert (subscriber.disconnected, len(subscriber.unsent)) == (True, 0)
