"""Sets up clubs over HTTP, and plays games with a known winner at their tables."""

from tests.server.client import Seat


class Person:
    """A profile, and the link of the club that it knows."""

    def __init__(self, http, name, link=None):
        self.http, self.name, self.link = http, name, link
        self.key = http.post("/api/profiles", json={"name": name}).raise_for_status().json()["key"]

    @property
    def headers(self):
        return {"X-Profile-Key": self.key, "X-Club-Link": self.link or ""}

    def get(self, route=""):
        return self.http.get(f"/api/club{route}", headers=self.headers)

    def post(self, route, **body):
        return self.http.post(f"/api/club{route}", json=body, headers=self.headers)

    def see(self, route=""):
        return self.get(route).raise_for_status().json()

    def do(self, route, **body):
        return self.post(route, **body).raise_for_status().json()

    def open_table(self):
        opened = self.do("/tables")
        return Seat(self.http, opened["code"], opened["token"])

    def sit(self, code):
        path, body = f"/api/tables/{code}/seats", {"name": self.name}
        taken = self.http.post(path, json=body, headers=self.headers).raise_for_status().json()
        return Seat(self.http, code, taken["token"])


def club_of(http, *names, called="Thursday Goblins"):
    """Founds a club with the first name as its founder, and returns its members."""
    founder = Person(http, names[0])
    founder.link = founder.do("s", name=called)["link"]
    others = [Person(http, name, founder.link) for name in names[1:]]
    for other in others:
        other.do("/join")
    return [founder, *others]


def seated(*people):
    """A lobby of the club, with the smallest pot, hosted by the first person."""
    host = people[0].open_table()
    seats = [host, *(person.sit(host.code) for person in people[1:])]
    host.do("configure", pace="relaxed", rules={"extends": "standard", "pot": 1})
    return seats


def finish(seats):
    """Plays without bets until someone is paid, which ends the game. Returns the winner's seat."""
    while True:
        for seat in seats:
            seen = seat.look()
            if seen["summary"]["over"]:
                return seen["summary"]["winners"][0]
            legal = [command for command in seen["legal"] if command["do"] != "bet"]
            if legal:
                stops = [command for command in legal if command["do"] == "stop"]
                seat.send(**(stops or legal)[0], seq=seen["seq"])


def play(*people):
    """Plays a game at a table of the club, and returns the person who won."""
    seats = seated(*people)
    seats[0].do("start")
    return people[finish(seats)]
