"""A profile that plays the daily game over HTTP."""

from tests.server.client import Seat
from tests.servers import wait_until

HABITS = ("cash", "stop", "place", "bust", "roll", "buy")


class DailyPlayer:
    def __init__(self, http, name):
        self.http = http
        key = http.post("/api/profiles", json={"name": name}).raise_for_status().json()["key"]
        self.headers = {"X-Profile-Key": key}

    def get(self, path):
        return self.http.get(path, headers=self.headers)

    def day(self, day=None):
        return self.get(f"/api/daily?day={day}" if day else "/api/daily").raise_for_status().json()

    def sit(self, http=None):
        http = http or self.http
        given = http.post("/api/daily", json={}, headers=self.headers).raise_for_status().json()
        return Seat(http, given["code"], given["token"])


def finish(seat, choice=-1):
    """Play cautiously to the end, and return the gears. `choice` picks among the placements."""

    def moves_or_the_end():
        # A roll waits while a page has its menu open, until the server has seen that page leave.
        seen = seat.look()
        return seen if seen["legal"] or seen["summary"]["over"] else None

    while legal := (seen := wait_until(moves_or_the_end))["legal"]:
        do = next((do for do in HABITS if any(each["do"] == do for each in legal)), legal[0]["do"])
        seat.do(**[each for each in legal if each["do"] == do][choice if do == "place" else 0])
    return seen["summary"]["gears"][0]
