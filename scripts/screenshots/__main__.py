"""Retakes the docs' pictures from games that a script plays. Run it with `make screenshots`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS, FLAGS
from tests.servers import PATIENT, running_server

from .camera import Camera
from .club_night import photograph_a_night
from .evening import photograph_an_evening
from .table import photograph_a_table

DICE_SEED = 6
LANGUAGES = ("en", "zh")
SCENES = (photograph_a_table, photograph_an_evening, photograph_a_night)


def main():
    with sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for language in LANGUAGES:
            with (
                TemporaryDirectory() as folder,
                running_server(Path(folder), "--dice-seed", DICE_SEED, *PATIENT) as server,
            ):
                for scene in SCENES:
                    with server.client() as client:
                        scene(Camera(browser, server.url, language), client)


if __name__ == "__main__":
    main()
