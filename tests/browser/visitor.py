"""A person at a page, who does everything by clicking."""

import time

from playwright.sync_api import TimeoutError as NotInTime
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
SMALL_PHONE = {"width": 375, "height": 553}
DESKTOP = {"width": 1440, "height": 900}
TELEVISION = {"width": 1920, "height": 1080}
PATIENCE_MS = 60_000

# This name leads to loopback, but unlike 127.0.0.1 the browser does not take it for secure.
HOME_NETWORK = "den.test"

# What a cautious player does, given the choice.
HABITS = ("cash", "stop", "place", "bust", "bet", "pass", "roll", "buy")
READY = '[data-do]:visible:not(:disabled, [aria-disabled="true"])'

# The standings ask for their awards in the background, and do without them if the server is gone,
# or knows that a game whose end a test has faked is not over.
NO_AWARDS = r"^Failed to load resource.*/review\?measure=win_chance\)$"

CONFIGURE = """async ([code, settings]) => {
    const { callApi, tablePath } = await import("./js/net/api.js");
    const { tokenFor } = await import("./js/net/seat-tokens.js");
    const body = { do: "configure", id: `set up ${performance.now()}`, ...settings };
    await callApi("POST", tablePath(code, "/commands"), { body, token: tokenFor(code) });
}"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.expected_errors = [NO_AWARDS]
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    def _hear(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def expect_error(self, pattern):
        """Chromium itself reports a 4xx answer or a lost socket on the console."""
        self.expected_errors.append(pattern)

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def record(self):
        """The table's record so far, from the server."""
        path = f"api/tables/{self.code}/record"
        return self.page.evaluate("path => fetch(path).then(answer => answer.json())", path)

    def scene(self, name):
        """`door`, `lobby`, `table` or `standings`."""
        return self.page.locator(f".scene-{name}")

    def reach(self, scene):
        expect(self.scene(scene)).to_be_visible()
        if scene == "table":  # It is drawn only when its style sheets have come.
            expect(self.scene(scene).locator(".table")).to_be_visible()
        return self

    def control(self, do, on=None):
        side = f'[data-on="{on}"]' if on else ""
        return self.page.locator(f'[data-do="{do}"]{side}{READY}')

    def enter(self, way, name, *, lobby=False):
        """From the home page, by `solo`, `bots` or `host`. `lobby` stops to set the table up."""
        self.page.click(f'[data-way="{way}"]')
        self.page.fill('dialog [name="name"]', name)
        self.page.click('dialog [value="options"]' if lobby else "dialog .primary")
        return self.reach("lobby" if lobby or way == "host" else "table")

    def sit_down(self, name):
        """From an invite link."""
        self.page.fill('[name="name"]', name)
        self.page.click("form .primary")
        return self.reach("lobby")

    def choose(self, name, value):
        radio = self.page.locator(f'[name="{name}"][value="{value}"]')
        self.page.locator("label").filter(has=radio).click()
        expect(radio).to_be_checked()

    def set_pot(self, gears):
        """In the lobby. A small pot makes a quick game."""
        self.page.click(".switches summary")
        self.page.fill('[name="pot"]', str(gears))
        self.page.press('[name="pot"]', "Enter")
        expect(self.page.locator(".switches summary .tag")).to_be_visible()

    def configure(self, **settings):
        """As the host, but without the clicks."""
        self.page.evaluate(CONFIGURE, [self.code, settings])

    def start(self):
        self.control("start").click()
        return self.reach("table")

    def menu(self, *actions, player=None):
        """Open the table's menu, unfold a player's line, and press these."""
        self.page.click("#table-menu")
        if player:
            self.page.locator(".menu summary", has_text=player).click()
        for action in actions:
            self.page.click(f'[data-menu="{action}"]:visible')
        return self

    def step(self, habits=HABITS):
        """Click the first of these that the page offers. Returns it, or None."""
        offered = self.page.locator(READY).evaluate_all("all => all.map(one => one.dataset.do)")
        do = next((habit for habit in habits if habit in offered), None)
        if do is None:
            return None
        # Cautious tumblers chicken out, so this bet pays, and the pot empties in a few turns.
        likely = self.control(do, "busted_fowl")
        try:
            (likely if likely.count() else self.control(do)).first.click(timeout=2000)
        except NotInTime:
            return None  # The table moved on between the look and the click.
        return do


def play_until(done, *visitors, habits=HABITS, seconds=300):
    """Everyone plays by habit until `done()`."""
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            pages = "\n---\n".join(visitor.page.inner_text("body") for visitor in visitors)
            raise AssertionError(f"The game did not get there in {seconds} s:\n{pages}")
        steps = [visitor.step(habits) for visitor in visitors]
        if not any(steps):
            visitors[0].page.wait_for_timeout(50)


def play_to_standings(*visitors, habits=HABITS):
    def all_there():
        return all(visitor.scene("standings").is_visible() for visitor in visitors)

    play_until(all_there, *visitors, habits=("standings", *habits))
