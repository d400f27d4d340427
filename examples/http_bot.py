"""A bot that joins a table over HTTP and plays to the end. It needs only Python itself.

Usage: python http_bot.py http://localhost:8000 CODE
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, headers), timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        return json.load(refusal)


def choose(legal: list[Any], game: Any) -> Any:
    """Back the tumbler to lose their nerve, and take whatever pays the most right now."""
    for wish in ({"do": "bet", "on": "busted_fowl"}, {"do": "pass"}, {"do": "start"}):
        if wish in legal:
            return wish
    choices = [choice for choice in game["choices"] if choice["command"] in legal]
    return max(choices, key=lambda choice: choice.get("gears", 0))["command"] if choices else None


def play(server: str, code: str) -> Any:
    table = f"{server.rstrip('/')}/api/tables/{code}"
    seat = call(f"{table}/seats", {"name": "Scripty"})
    if "error" in seat:
        sys.exit(seat["message"])
    while True:
        seen = call(table, token=seat["token"])
        if "error" in seen:
            sys.exit(seen["message"])
        if seen["summary"] and seen["summary"]["over"]:
            return seen["summary"]
        if seen["legal"] and (command := choose(seen["legal"], seen["view"]["game"])):
            # If the table has moved on since `seq`, this is refused and we simply look again.
            command = command | {"id": uuid.uuid4().hex, "seq": seen["seq"]}
            call(f"{table}/commands", command, seat["token"])
        else:
            time.sleep(0.1)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(json.dumps(play(*sys.argv[1:])))
