"""Opens the pages in one language, and saves pictures of them."""

from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser

from tests.browser.rest import at_rest
from tests.browser.visitor import DESKTOP, HOME_NETWORK, PATIENCE_MS
from tests.checkout import ROOT

IMAGES = ROOT / "docs/images"
NAMES = {"en": "Ada", "zh": "小翠"}
SCREENS = {
    "desktop": (DESKTOP, 1),
    "phone": ({"width": 390, "height": 780}, 1.25),
    "television": ({"width": 1280, "height": 720}, 1),
}
"""Each screen's size, and its pixel density."""


@dataclass
class Camera:
    browser: Browser
    url: str
    language: str

    @contextmanager
    def visit(self, route, screen, headers=None):
        """The page is opened under a host name, since loopback gets no QR codes."""
        size, scale = SCREENS[screen]
        with self.browser.new_context(
            locale=self.language,
            viewport=size,
            device_scale_factor=scale,
            reduced_motion="reduce",
            extra_http_headers=headers,
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            page.goto(f"{self.url.replace('127.0.0.1', HOME_NETWORK)}/#/{route}")
            yield page

    def save(self, page, name, *, showing):
        """Waits for the selector `showing` first."""
        page.wait_for_selector(showing)
        path = IMAGES / f"{name}-{self.language}.jpg"
        at_rest(page).screenshot(path=path, quality=70, animations="disabled")
        print(path.relative_to(ROOT))
