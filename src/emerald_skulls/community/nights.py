"""A club night's limits, link, points and standings."""

import hmac
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .clubs import Club

MOST_PRESENT = 40
MOST_ROUNDS = 12
LONGEST_NIGHT_SECONDS = 24 * 3600
NIGHTS_KEPT = 20

WIN_POINTS = 12
"""For beating everyone. It divides by any number of opponents, and the average game pays half."""

MISSED_ROUND_POINTS = 4
"""Below the average game, so that sitting out never pays, yet a latecomer can catch up."""

Places = Mapping[int, int]
"""Where each member at one table finished. Lower is better, and equals share a place."""

Round = Sequence[Places | None]
"""The results of a round's tables. A table that is still playing has None."""


class Standing(NamedTuple):
    person: int
    place: int
    points: float
    wins: int
    games: int


def night_link(club: Club, night: int) -> str:
    """The night's id, then a secret. It follows from the club's, so a new club link replaces it."""
    secret = hmac.digest(club.secret.encode(), f"night {night}".encode(), "sha256")
    return f"{club.id}-{night}-{secret[:12].hex()}"


def game_points(places: Places) -> dict[int, float]:
    """Each person's points, by the share of their opponents that they beat. A tie is half a win."""
    points = {}
    for person, own in places.items():
        others = [place for other, place in places.items() if other != person]
        beaten = sum(place > own for place in others) + others.count(own) / 2
        points[person] = WIN_POINTS * beaten / len(others)
    return points


def standings(rounds: Sequence[Round]) -> list[Standing]:
    """Everyone who has finished a game, the best first.

    Equal points are told apart by games won outright, then by games played, then by the
    opponents' average points. People who are equal in all of these share a place.
    """
    games: defaultdict[int, list[Places]] = defaultdict(list)
    for tables in rounds:
        for places in filter(None, tables):
            for person in places:
                games[person].append(places)

    earned = {person: [game_points(game)[person] for game in games[person]] for person in games}
    points = {
        person: sum(earned[person]) + MISSED_ROUND_POINTS * _rounds_missed(person, rounds)
        for person in games
    }

    def merit(person: int) -> tuple[float, int, int, float]:
        opposition = [points[other] for game in games[person] for other in game if other != person]
        strength = sum(opposition) / len(opposition)
        wins = earned[person].count(WIN_POINTS)
        return points[person], wins, len(games[person]), strength

    merits = {person: merit(person) for person in games}
    table = [
        Standing(person, 1 + sum(other > own for other in merits.values()), *own[:3])
        for person, own in merits.items()
    ]
    return sorted(table, key=lambda standing: standing.place)


def _rounds_missed(person: int, rounds: Sequence[Round]) -> int:
    """A round counts as missed only when all its tables are done."""
    return sum(
        all(places is not None and person not in places for places in tables) for tables in rounds
    )
