"""A table of four on a desktop and a phone, at a telling moment of a game against bots."""

from uuid import uuid4

from tests.servers import wait_until

from .camera import NAMES

HABITS = ("start", "cash", "place", "continue", "bust", "bet", "pass", "roll", "buy")


def is_telling(game):
    """Dice on the skull, markers on the cards, and a choice to make."""
    return (
        game["turn"] > len(game["seats"])
        and game["phase"] == "rolled"
        and sum(map(sum, game["board"])) >= 2
        and len(game["bets"]) >= 3
        and sum(choice["command"]["do"] == "place" for choice in game["choices"]) >= 2
    )


def preference(command):
    """Many dice and low levels make for a long turn."""
    size = command["dice"] if command["do"] == "buy" else 0
    return HABITS.index(command["do"]), -size, command.get("level", 0)


def our_go(table):
    if table["view"]["room"]["stage"] == "over":
        raise SystemExit("This game had no telling moment. Try another DICE_SEED.")
    return table if table["legal"] else None


def play_to_a_telling_moment(client, language):
    """No clock runs at relaxed pace, so the game repeats itself and waits for its picture."""
    wish = {"name": NAMES[language], "bots": ["casual"] * 3, "pace": "relaxed"}
    host = client.post("/api/tables", json=wish | {"language": language}).json()
    path = f"/api/tables/{host['code']}"
    client.headers["Authorization"] = f"Bearer {host['token']}"
    while True:
        table = wait_until(lambda: our_go(client.get(path).json()))
        if table["view"]["game"] and is_telling(table["view"]["game"]):
            return host
        command = min((one for one in table["legal"] if one["do"] in HABITS), key=preference)
        client.post(f"{path}/commands", json=command | {"id": uuid4().hex}).raise_for_status()


def photograph_a_table(camera, client):
    host = play_to_a_telling_moment(client, camera.language)
    for screen in ("desktop", "phone"):
        with camera.visit(f"t/{host['code']}/seat/{host['token']}", screen) as page:
            page.wait_for_load_state("networkidle")
            camera.save(page, f"table-{screen}", showing='[data-do="place"]')
