"""A club that holds night after night, and checks that each deal and each game counted once."""

from collections import Counter, defaultdict

from emerald_skulls.community.nights import MISSED_ROUND_POINTS, WIN_POINTS

from .client import Client, bearer

REGULARS = 6
ROUNDS = 4
PLAYED_OUT_EVERY = 3
"""One night in so many has a game played to its end. More would leave few kills for the deals."""
MOST_MOVES_BEFORE_CLOSING = 10
LONGEST_GAME = 5000

# Gamblers come before the roll, so it never waits for a countdown. Their bet pays when the tumbler
# stops, which soon empties the pot. The first choice of each kind pays for no dice.
HABITS = ("cash", "stop", "place", "bust", "busted_fowl", "pass", "roll", "buy")


class Club(Client):
    """Each night has a newcomer, who moves to another device, joins, and comes a round late."""

    def __init__(self, ports, seed):
        super().__init__(ports, seed)
        self.nights = self.deals = self.deals_resent = 0
        self._link = {}
        self._members = {}
        """By member number, the headers that name the profile, the club and the night."""
        self._dealt = defaultdict(list)
        """By member number, the codes of the tables that the deals' answers gave them."""
        self._finished = Counter()

    def play(self):
        founder = self._new_profile("Founder")
        self._link = {"X-Club-Link": self._post("/api/clubs", founder, name="Club")["link"]}
        self._join(founder)
        while len(self._members) < REGULARS:
            self._join(self._new_profile("Regular"))
        while not (self.nights and self.last_game.is_set()):
            self._hold_night()
            self.nights += 1
        for member, codes in self._dealt.items():
            listed = [game["code"] for game in self._games_of(self._members[member])]
            assert sorted(listed) == sorted(codes), f"member {member} sat at other tables"
        season = self._get("/api/club/seasons/1", self._link)
        assert {row["member"]: row["games"] for row in season["rows"]} == self._finished

    def _join(self, person):
        club = self._post("/api/club/join", person | self._link)
        self._members[club["you"]] = person | self._link
        numbers = [member["number"] for member in club["members"]]
        assert numbers == list(range(1, len(self._members) + 1)), f"the members are {numbers}"
        return club["you"]

    def _on_another_device(self, person):
        """Use a transfer link. If the answer is lost the link may be spent, so make another."""
        accept, moved = ("POST", "/api/profiles/transfer/accept"), None
        while not moved:
            offer = self._post("/api/profiles/me/transfer", person, base="http://den.test/")
            code = {"code": offer["link"].rpartition("/")[2]}
            moved = self._try(*accept, code)
        self._insist(*accept, code, refusal="transfer_gone")
        device = {"X-Profile-Key": moved["key"]}
        assert self._get("/api/profiles/me", device) == self._get("/api/profiles/me", person)
        return device

    def _hold_night(self):
        newcomer = self._join(self._on_another_device(self._new_profile("Newcomer")))
        founder = self._members[1]
        link = self._post("/api/club/night", founder, length="short")["link"]
        for person in self._members.values():
            person["X-Night-Link"] = link
        present, earned = list(range(1, REGULARS + 1)), defaultdict(list)
        for member in present:
            self._post("/api/night/check-in", self._members[member])
        for number in range(1, ROUNDS + 1):
            for member, points in self._play_round(number, present).items():
                earned[member].append(points)
            if number == 1:
                self._post("/api/night/check-in", self._members[newcomer])
                present.append(newcomer)
        self._post("/api/night/end", founder)

        night = self._get("/api/night", founder)
        assert (night["over"], night["round"]) == (True, ROUNDS)
        standings = {row["member"]: (row["games"], row["points"]) for row in night["standings"]}
        assert standings == {
            member: (len(games), sum(games) + MISSED_ROUND_POINTS * (ROUNDS - len(games)))
            for member, games in earned.items()
        }, f"night {self.nights + 1} has {standings}, but its games paid {earned}"

    def _play_round(self, number, present):
        """Deal, and play or close each table. Returns what each member should get for it."""
        founder, points = self._members[1], {}
        night, tries = self._insist("POST", "/api/night/rounds", {"after": number - 1}, founder)
        self.deals += 1
        self.deals_resent += tries > 1
        seated = [seat["member"] for table in night["tables"] for seat in table["seats"]]
        assert (night["round"], sorted(seated)) == (number, present), f"the deal is {night}"
        assert self._get("/api/night", founder) == night, "the deal changed after its answer"
        for table in night["tables"]:
            path = f"/api/tables/{table['code']}"
            members = [seat["member"] for seat in table["seats"]]
            for member in members:
                self._dealt[member].append(table["code"])
            if number == table["number"] == 1 and self.nights % PLAYED_OUT_EVERY == 0:
                self._play(path, members)
                self._finished.update(members)
            else:
                self._play(path, members, self._random.randint(0, MOST_MOVES_BEFORE_CLOSING))
                self._post("/api/night/close", founder, round=number, table=table["number"])
            points |= zip(members, _points(self._get(path)["summary"]), strict=True)
        return points

    def _play(self, path, members, most_moves=None):
        """Make so many moves, or all of them."""
        given = (self._post(f"{path}/my-seat", self._members[member]) for member in members)
        seats, moves = [bearer(mine["token"]) for mine in given], 0
        while moves != most_moves and not (seen := self._get(path, seats[0]))["summary"]["over"]:
            offered = {
                command.get("on", command["do"]): (seat, command)
                for seat, own in zip(seats, seen["view"]["legal"], strict=True)
                for command in reversed(own)
            }
            seat, command = next(offered[habit] for habit in HABITS if habit in offered)
            self._post(f"{path}/commands", seat, **command, id=seen["seq"])
            moves += 1
            assert moves < LONGEST_GAME, f"{path} does not end"


def _points(summary):
    """By seat, worked out from the table's own scores and not from the night's."""
    winners = summary["winners"] if summary["over"] else []
    scores = [(seat in winners, gears) for seat, gears in enumerate(summary["gears"])]
    beaten = [sum(own > other for other in scores) + (scores.count(own) - 1) / 2 for own in scores]
    return [WIN_POINTS * count / (len(scores) - 1) for count in beaten]
