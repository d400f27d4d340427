"""Draws the home-screen icons and the picture of a link in a chat, from the pages' own art.

Run `python -m scripts.site_pictures` after a change to that art. It needs Chromium on the PATH.
"""

import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "src/emerald_skulls/web"
ICON_SIZES = (192, 512)


def _address(path: str) -> str:
    return "data:image/svg+xml;base64," + b64encode((WEB / path).read_bytes()).decode()


def _icon() -> str:
    """The skull stays within the circle that Android's masks leave."""
    return f"""<body style="margin: 0; height: 100vh; display: grid; place-items: center;
        background: #0e3326"><img src="{_address("favicon.svg")}" style="width: 68vw">"""


def _link_preview() -> str:
    """All that matters is in the middle square, to which some chat apps crop."""
    return f"""<body style="margin: 0; height: 100vh; display: grid; place-content: center;
        justify-items: center; color: #ffdf85; text-shadow: 0 3px 14px #000;
        font: 700 66px/1.2 Georgia, 'Noto Serif', 'Noto Serif CJK SC', serif;
        background: radial-gradient(closest-side, #0e3326 35%, transparent),
            url({_address("art/den.svg")}) center / cover, #120d09">
        <img src="{_address("art/skull.svg")}" style="height: 400px">
        <div>Emerald Skulls</div><div lang="zh-Hans">翡翠骰骨</div>"""


def main() -> None:
    pictures = [(f"icon-{size}.png", size, size, _icon()) for size in ICON_SIZES]
    pictures.append(("link-preview.jpg", 1200, 630, _link_preview()))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, width, height, html in pictures:
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<!doctype html>{html}")
            page.screenshot(path=WEB / "art" / name)


if __name__ == "__main__":
    main()
