"""Three friends who play game after game, and check that each move and result counted once."""

from emerald_skulls import Game
from emerald_skulls.table.dice.audit import verify

from .client import Client, bearer

NAMES = ("Ada", "Bo", "小明")


class Party(Client):
    """Plays game after game through any server. It alone changes its table, so it knows `seq`."""

    def __init__(self, ports, seed, in_club):
        super().__init__(ports, seed)
        self.acknowledged = self.resent = 0
        self.games = []
        self._in_club = in_club
        self._daily_codes = {}
        self._people = []
        """For each seat, the headers that name its profile and any club."""

    def play(self):
        self._sign_up()
        while not (self.games and self.last_game.is_set()):
            self._ask_for_daily_game()
            if seats := self._sit_down():
                self._play_game(*seats)
        summaries = {path: self._check_record(path, sent) for path, sent in self.games}
        for seat, person in enumerate(self._people):
            self._check_results(seat, person, summaries)
        if self._in_club:
            season = self._get("/api/club/seasons/1", self._people[0])
            assert [row["games"] for row in season["rows"]] == [len(summaries)] * len(NAMES)

    def _sign_up(self):
        self._people = [self._new_profile(name) for name in NAMES]
        if self._in_club:
            club = self._post("/api/clubs", self._people[0], name="Club")
            for person in self._people:
                person["X-Club-Link"] = club["link"]
                self._post("/api/club/join", person)

    def _ask_for_daily_game(self):
        daily = self._post("/api/daily", self._people[0])
        first = self._daily_codes.setdefault(daily["day"], daily["code"])
        assert daily["code"] == first, f"a second game on {daily['day']}"

    def _sit_down(self):
        """Fill a new lobby. An interrupted one is abandoned, as joining has no `id` to repeat."""
        route, asked = "/api/tables", {"name": NAMES[0]}
        if self._in_club:
            route, asked = "/api/club/tables", {"language": "en"}
        host = self._try("POST", route, asked, self._people[0])
        if host is None:
            return None
        path, seats = f"/api/tables/{host['code']}", [host]
        for name, person in zip(NAMES[1:], self._people[1:], strict=True):
            seats.append(self._try("POST", f"{path}/seats", {"name": name}, person))
        if not all(seats):
            return None
        settings = {"id": "settings", "do": "configure", "pace": "relaxed", "rules": {"pot": 20}}
        answer = self._post(f"{path}/commands", bearer(host["token"]), **settings)
        return path, [seat["token"] for seat in seats], answer["seq"]

    def _play_game(self, path, tokens, seq):
        sent = []
        while True:
            seen = self._get(path)
            assert seen["seq"] == seq, f"{path} is at {seen['seq']}, but {seq} was acknowledged"
            legal = seen["view"]["legal"]
            options = [(seat, command) for seat, own in enumerate(legal) for command in own]
            if not options:
                break
            seat, command = self._random.choice(options)
            # Without `seq`, only its `id` keeps a resent command from counting twice.
            request = "POST", f"{path}/commands", command | {"id": seq}, bearer(tokens[seat])
            answer, tries = self._insist(*request)
            seq += 1
            assert answer == {"seq": seq}, f"{path}: {command} got {answer}, not {seq}"
            self.acknowledged += 1
            self.resent += tries > 1
            if command["do"] not in ("start", "pass"):
                sent.append({"seat": seat, **command})
        self.games.append((path, sent))

    def _check_record(self, path, sent):
        record = self._get(f"{path}/record")
        moves = [{key: move[key] for key in move if key != "faces"} for move in record["moves"]]
        assert moves == sent, f"{path} has other moves than were acknowledged"
        game = Game.from_record(record)
        assert game.over
        verify(record)
        return game.summary()

    def _check_results(self, seat, person, summaries):
        """Each finished game is in this profile's list once, with its score, and counts once."""
        listed = [game for game in self._games_of(person) if game["occasion"] != "daily"]
        found = [
            (f"/api/tables/{game['code']}", [player["gears"] for player in game["players"]])
            for game in listed
            if game["stage"] != "lobby"
        ]
        played = [(path, summary["gears"]) for path, summary in summaries.items()]
        assert sorted(found) == sorted(played), f"seat {seat} has other results than it played"
        assert all(game["result"] for game in listed if game["stage"] != "lobby")
        figures = self._get("/api/profiles/me/figures", person)
        wins = sum(seat in summary["winners"] for summary in summaries.values())
        assert (figures["games"], figures["wins"]) == (len(summaries), wins)
