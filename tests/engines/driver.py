"""What the tests do with a page, in terms of the few commands that each browser's driver has."""

import base64
import json
import os
import shutil
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

from tests.browser.rest import SETTLE
from tests.servers import wait_until

PHONE = {"width": 390, "height": 844}

# The middle of the first match that a finger could reach.
FIND = """(selector) => {
    for (const element of document.querySelectorAll(selector)) {
        element.scrollIntoView({ block: "nearest" });
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }
}"""

LISTEN = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    console.error = (...words) => faults.push(words.join(" "));
}"""


class Driver(ABC):
    """One page in a real browser. Taps and keys go through the browser's own input."""

    @abstractmethod
    def navigate(self, url): ...

    @abstractmethod
    def run(self, expression):
        """The value of an expression that gives a string."""

    @abstractmethod
    def perform(self, source):
        """Performs one WebDriver input source's actions."""

    @abstractmethod
    def resize(self, size):
        """Sets the viewport's `width` and `height`."""

    @abstractmethod
    def capture(self):
        """The viewport as a PNG, in base64."""

    def call(self, function, *arguments):
        expression = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self.run(expression))

    def open(self, url):
        """Loads a page afresh. From then on, `faults` has what went wrong in it."""
        self.navigate("about:blank")
        self.navigate(url)
        self.call(LISTEN)

    @property
    def faults(self):
        return self.call("() => faults")

    def texts(self, selector):
        script = "(css) => [...document.querySelectorAll(css)].map((one) => one.textContent)"
        return self.call(script, selector)

    def wait_for(self, selector):
        return wait_until(lambda: self.texts(selector))

    def try_tap(self, selector):
        """Taps a match if there is one within reach, and says whether there was."""
        if point := self.call(FIND, selector):
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            move = {"type": "pointerMove", "duration": 0, **point}
            self.perform({"type": "pointer", "id": "finger", "actions": [move, *press]})
        return bool(point)

    def tap(self, selector, *, until):
        """Taps until `until` matches. The pages ignore a tap that comes hard on another."""

        def arrived():
            if self.texts(until):
                return True
            self.try_tap(selector)
            return False

        wait_until(arrived)

    def type(self, selector, text):
        # `:focus` would not do: with no window manager, WebKit's window is never the active one.
        focused = "(css) => document.activeElement.matches(css)"
        wait_until(lambda: self.try_tap(selector) and self.call(focused, selector))
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": keys})

    def measure(self, function, *arguments):
        """Like `call`, with the page at rest."""
        wait_until(lambda: self.call(SETTLE))
        return self.call(function, *arguments)

    def screenshot(self, path):
        """Taken only if SCREENSHOTS is set, since WebKit's driver may never answer for one."""
        if os.environ.get("SCREENSHOTS"):
            path.write_bytes(base64.b64decode(self.capture()))


@contextmanager
def running(command, folder, **settings):
    """Runs a program with `folder` as its home, and ends it and its children afterwards."""
    assert shutil.which(command[0]), f"These tests need {command[0]}. `make test` installs it."
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), folder)
    with (
        (folder / f"{command[0]}.log").open("wb") as log,
        subprocess.Popen(
            command,
            env=os.environ | homes | settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield lambda: (folder / f"{command[0]}.log").read_text(errors="replace")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
