"""Starts the servers and their clients, and kills the servers in turn."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

from tests.servers import wait_until

from .client import GIVE_UP_AFTER
from .club import Club
from .party import Party
from .server import Server

PARTIES = 4
PLAY_BETWEEN_KILLS = (0.05, 0.6)


@dataclass
class Outcome:
    acknowledged: int
    resent: int
    games: int
    nights: int
    deals: int
    deals_resent: int
    pauses: list[float]
    """The seconds from each kill until every table had answered again."""


def fault_run(folder, kills, postgres_url=None):
    """One server on SQLite, or two on PostgreSQL. Raises `AssertionError` at the first fault."""
    db = postgres_url or str(folder / "tables.db")
    servers = [Server(db, folder / f"{n}.log") for n in range(2 if postgres_url else 1)]
    with ExitStack() as running:
        for server in servers:
            server.start()
            running.callback(server.kill)
            server.wait_until_healthy()
        ports = [server.port for server in servers]
        parties = [Party(ports, seed, in_club=seed % 2 == 1) for seed in range(PARTIES)]
        club = Club(ports, seed=PARTIES)
        clients = [*parties, club]
        pool = running.enter_context(ThreadPoolExecutor(len(clients)))
        playing = [pool.submit(client.play) for client in clients]
        try:
            pauses = _kill_in_turn(servers, kills, clients, playing)
        finally:
            for client in clients:
                client.last_game.set()
        for game in playing:
            game.result()
    return Outcome(
        sum(party.acknowledged for party in parties),
        sum(party.resent for party in parties),
        sum(len(party.games) for party in parties),
        club.nights,
        club.deals,
        club.deals_resent,
        pauses,
    )


def _kill_in_turn(servers, kills, clients, playing):
    """Kill the servers in turn, so that each victim has just taken over the tables."""

    def all_served_since(moment):
        for game in filter(lambda game: game.done(), playing):
            game.result()
        return all(client.served_at > moment for client in clients)

    chance, pauses = random.Random(1), []
    wait_until(lambda: all_served_since(0), GIVE_UP_AFTER)
    for kill in range(kills):
        time.sleep(chance.uniform(*PLAY_BETWEEN_KILLS))
        victim = servers[kill % len(servers)]
        victim.kill()
        killed_at = time.monotonic()
        victim.start()
        wait_until(lambda since=killed_at: all_served_since(since), GIVE_UP_AFTER)
        pauses.append(time.monotonic() - killed_at)
        victim.wait_until_healthy()
        print(f"kill {kill + 1}: play resumed after {pauses[-1]:.1f} s", file=sys.stderr)
    return pauses
