"""Retakes the READMEs' pictures from a seeded game against bots. Run it with `make screenshots`."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS
from tests.browser.visitor import DESKTOP
from tests.checkout import ROOT
from tests.servers import running_server, wait_until

IMAGES = ROOT / "docs/images"
DICE_SEED = 6
NAMES = {"en": "Ada", "zh": "小翠"}
SCREENS = {"desktop": (DESKTOP, 1), "phone": ({"width": 390, "height": 780}, 1.5)}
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


def photograph(browser, url, host, language):
    token = {"name": f"emerald-skulls:token:{host['code']}", "value": json.dumps(host["token"])}
    for screen, (size, scale) in SCREENS.items():
        with browser.new_context(
            locale=language,
            viewport=size,
            device_scale_factor=scale,
            reduced_motion="reduce",
            storage_state={"cookies": [], "origins": [{"origin": url, "localStorage": [token]}]},
        ) as context:
            page = context.new_page()
            page.goto(f"{url}/#/t/{host['code']}")
            page.wait_for_selector('[data-do="place"]')
            page.wait_for_load_state("networkidle")
            path = IMAGES / f"table-{screen}-{language}.jpg"
            page.screenshot(path=path, quality=80, animations="disabled")
            print(path.relative_to(ROOT))


def main():
    with sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=chromium)
        for language in NAMES:
            with (
                TemporaryDirectory() as folder,
                running_server(Path(folder), "--dice-seed", DICE_SEED) as server,
                server.client() as client,
            ):
                host = play_to_a_telling_moment(client, language)
                photograph(browser, server.url, host, language)


if __name__ == "__main__":
    main()
