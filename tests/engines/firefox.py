"""Drives Firefox by WebDriver BiDi, which it speaks without a driver program."""

import json
import re
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.engines.driver import PHONE, Driver, running
from tests.servers import wait_until

PREFERENCES = {
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # No name is looked up, and all but loopback goes to a proxy, with no way round it.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}


class Firefox(Driver):
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self.resize(PHONE)

    def resize(self, size):
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def _send(self, method, **params):
        """No event is subscribed to, so the next message is the answer."""
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def navigate(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        target = {"context": self._tab}
        ran = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert ran["type"] == "success", ran
        return ran["result"]["value"]

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def capture(self):
        return self._send("browsingContext.captureScreenshot", context=self._tab)["data"]


@contextmanager
def running_firefox(folder, proxy_port):
    ports = {"network.proxy.http_port": proxy_port, "network.proxy.ssl_port": proxy_port}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in (PREFERENCES | ports).items())
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port=0"]
    with running(command, folder, MOZ_CRASHREPORTER_DISABLE="1") as output:
        address = wait_until(lambda: re.search(r"ws://\S+(?=\n)", output()), 120)[0]
        with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=60) as socket:
            yield Firefox(socket)
