"""People at a club night, who do everything over HTTP."""

from tests.server.client import Seat
from tests.servers import wait_until

# Cautious tumblers chicken out, so the bet on that pays, and the pot empties in a few turns.
HABITS = ("cash", "stop", "place", "bust", "busted_fowl", "sit_out", "pass", "roll", "buy")


class Person:
    def __init__(self, http, link, headers):
        self.http, self.link, self.headers = http, link, headers

    @classmethod
    def named(cls, http, name, link=None):
        made = http.post("/api/profiles", json={"name": name}).raise_for_status().json()
        return cls(http, link, {"X-Profile-Key": made["key"]})

    def post(self, route, **body):
        headers = self.headers | {"X-Night-Link": self.link}
        return self.http.post(f"/api/night/{route}", json=body, headers=headers)

    def do(self, route, **body):
        answer = self.post(route, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def get(self):
        return self.http.get("/api/night", headers=self.headers | {"X-Night-Link": self.link})

    def look(self):
        return self.get().raise_for_status().json()

    def seat(self):
        code = self.look()["you"]["table"]
        mine = self.http.post(f"/api/tables/{code}/my-seat", headers=self.headers)
        return Seat(self.http, code, mine.raise_for_status().json()["token"])


def arrive(http, link, names):
    people = [Person.named(http, name, link) for name in names]
    for person in people:
        person.do("check-in")
    return people


def start_night(http, people, founder_name="Founder", club_name="Goblins"):
    """Returns so many people who have checked in. The first is the founder, and has `club`."""
    founder = Person.named(http, founder_name)
    club = http.post("/api/clubs", json={"name": club_name}, headers=founder.headers).json()
    founder.club = founder.headers | {"X-Club-Link": club["link"]}
    started = http.post("/api/club/night", json={"length": "short"}, headers=founder.club)
    founder.link = started.raise_for_status().json()["link"]
    founder.do("check-in")
    return [founder, *arrive(http, founder.link, [f"Guest {n}" for n in range(2, people + 1)])]


def step(seat):
    """Sends this seat's next move, if it has one. Returns whether the game is over."""
    seen = seat.look()
    offered = {command.get("on", command["do"]): command for command in reversed(seen["legal"])}
    if habit := next((habit for habit in HABITS if habit in offered), None):
        answer = seat.send(**offered[habit], seq=seen["seq"])
        # The countdown may have got in first.
        assert answer.status_code == 200 or answer.json()["error"] == "stale", answer.text
    return seen["summary"]["over"]


def finish_games(seats):
    playing = list(seats)

    def play_on():
        playing[:] = [seat for seat in playing if not step(seat)]
        return not playing

    wait_until(play_on, 400)
