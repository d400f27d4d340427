"""The table screen on a link that the test controls: any dice, and a line as slow as it likes."""

import json

from emerald_skulls.table.views.frames import replay_json

MOUNT = """async () => {
  // The page's own, versioned modules, so that the table shares their state.
  const main = document.querySelector("script[src$='main.js']").src;
  const { mountTable } = await import(new URL("screens/table/screen.js", main));
  const listeners = new Set();
  const sent = [];
  const unanswered = [];
  const link = {
    state: null,
    send: (command) => new Promise((resolve, reject) => {
      sent.push(command);
      unanswered.push({ resolve, reject });
    }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  function show(state, events) {
    if (state.clock) state.clock.endsAt = performance.now() + state.clock.ms_left;
    if (!link.state) {
      const container = document.createElement("div");
      document.querySelector("main").replaceChildren(container);
      mountTable(container, link);
    }
    link.state = state;
    for (const listener of listeners) listener(state, events);
  }
  window.stage = { show, sent, unanswered };
}"""

COUNTDOWNS = {"first": 5, "later": 2}


def buy(seat, dice=3):
    return {"seat": seat, "do": "buy", "dice": dice}


def roll(seat, *faces):
    return {"seat": seat, "do": "roll", "faces": list(faces)}


def place(seat, level, numbered, skulls=0):
    return {"seat": seat, "do": "place", "level": level, "numbered": numbered, "skulls": skulls}


def bet(seat, on):
    return {"seat": seat, "do": "bet", "on": on}


def plain(seat, do):
    return {"seat": seat, "do": do}


class Stage:
    def __init__(self, page, names=("Ann", "Bo"), you=0, rules=None):
        self.page = page
        self.names = list(names)
        self.you = you
        self.rules = {"extends": "standard"} | (rules or {})
        self.moves = []
        self.pace = "live"
        self.reading = False
        self.room = {}  # Replaces fields of the view's room.
        self.players = [
            {
                "id": seat,
                "name": name,
                "bot": None,
                "stand_in": None,
                "keeper": None,
                "online": True,
            }
            for seat, name in enumerate(names)
        ]
        page.wait_for_selector("[data-way]")
        page.evaluate(MOUNT)

    def play(self, *moves, ms_left=None, roll_waiting=False):
        """Tell the page of these moves, as the server would."""
        heard = len(self.moves) + 1
        self.moves += moves
        record = {"format": "emerald-skulls-record", "version": 1, "first_tumbler": 0}
        record |= {"rules": self.rules, "players": self.names, "moves": self.moves}
        told = json.loads(replay_json(record))
        clock = ms_left and {"kind": "hold", "ms_left": ms_left, "ms_total": max(ms_left, 5000)}
        state = {
            "you": self.you,
            "view": self._view(told, roll_waiting),
            "log": [event for frame in told["frames"] for event in frame["events"]],
            "clock": clock,
            "online": True,
        }
        events = [event for frame in told["frames"][heard:] for event in frame["events"]]
        self.page.evaluate("([state, events]) => stage.show(state, events)", [state, events])
        self.page.wait_for_selector(".table")
        return self

    def _view(self, told, roll_waiting):
        game, legal = told["frames"][-1]["game"], told["frames"][-1]["legal"]
        gamblers = [seat for seat, own in enumerate(legal) if any(c["do"] == "bet" for c in own)]
        for seat in gamblers if self.pace != "together" else []:
            legal[seat].append({"do": "pass"})
        hold = {"opened": 1, "roll_waiting": roll_waiting, "waiting_for": gamblers}
        return {
            "room": {
                "code": "STAGE",
                "par": None,
                "newcomers": [],
                "rematch_of": [],
                "night": None,
                "goblins": [],
                "reading": self.reading,
                "players": self.players,
                "settings": {"pace": self.pace, "length": "full", "countdowns": COUNTDOWNS},
                "pots": {"full": told["frames"][0]["game"]["pot"]},
            }
            | self.room,
            "rules": told["rules"],
            "game": game,
            "legal": legal,
            "hold": hold | {"passed": [], "sitting_out": []} if game["phase"] == "hold" else None,
        }

    @property
    def sent(self):
        return self.page.evaluate("stage.sent")

    def acknowledge(self):
        self.page.evaluate("stage.unanswered.shift().resolve()")

    def refuse(self, error, message):
        refusal = {"error": error, "message": message, "details": {}}
        self.page.evaluate("refusal => stage.unanswered.shift().reject(refusal)", refusal)
