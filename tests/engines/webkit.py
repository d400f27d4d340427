"""Drives WebKitGTK's MiniBrowser by classic WebDriver, on a virtual screen."""

import re
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.engines.driver import PHONE, Driver, running
from tests.ports import free_port
from tests.servers import wait_until

SOFTWARE_DRAWING = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LIBGL_ALWAYS_SOFTWARE": "1"}
# Without this, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; }"


class WebKit(Driver):
    def __init__(self, http, proxy_port):
        self._http, self._session = http, "/session"
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        proxy = f"127.0.0.1:{proxy_port}"
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]},
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1"],
            },
        }
        opened = self._send("", {"capabilities": {"alwaysMatch": wanted}})
        self._session += f"/{opened['sessionId']}"
        self.resize(PHONE)

    def resize(self, size):
        toolbar = self.call("() => outerHeight - innerHeight")
        self._send("/window/rect", size | {"height": size["height"] + toolbar})

    def _send(self, path, body=None):
        answer = self._http.request("POST" if body else "GET", self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def navigate(self, url):
        self._send("/url", {"url": url})

    def run(self, expression):
        return self._send("/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, source):
        if source["type"] == "pointer":
            source = source | {"parameters": {"pointerType": "mouse"}}
        self._send("/actions", {"actions": [source]})

    def capture(self):
        return self._send("/screenshot")


def _answers(http):
    try:
        return http.get("/status").is_success
    except httpx.ConnectError:
        return False


@contextmanager
def running_webkit(folder, proxy_port):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with running(xvfb, folder) as output:
        display = wait_until(lambda: re.search(r"(?m)^(\d+)\n", output()))[1]
        port = free_port()
        command = ["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
        with (
            running(command, folder, DISPLAY=f":{display}", **SOFTWARE_DRAWING),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as http,
        ):
            wait_until(lambda: _answers(http))
            yield WebKit(http, proxy_port)
