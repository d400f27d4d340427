"""How long does a link take to show the table, on a line with a round trip of 150 ms?

Run `python -m benchmarks.page_load --baseline REVISION_OR_URL`. It needs Chromium, nginx and Caddy.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.slow_line import SlowLine
from tests.browser.conftest import BROWSERS
from tests.caddy import running_caddy
from tests.checkout import ROOT
from tests.nginx import running_nginx
from tests.servers import PROGRAM, running_server
from tests.tables import gather

ROUND_TRIP = 0.15

Figures = tuple[float, int, int]
"""Seconds, requests that crossed the line, and round trips."""

WATCH = """
performance.setResourceTimingBufferSize(1000);
window.drawn = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".scene-table [data-on]")) return;
    observer.disconnect();
    const downloads = performance.getEntries().filter((entry) => entry.transferSize);
    resolve([performance.now() / 1000, downloads.length]);
  }).observe(document, { childList: true, subtree: true });
  setTimeout(resolve, 90000);
});
"""


def open_table(context: BrowserContext, line: SlowLine, url: str) -> Figures:
    line.reset()
    with context.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(url, wait_until="commit")
        drawn = page.evaluate("drawn")
        assert drawn, f"The table did not show: {page.inner_text('body')}"
        return drawn[0], drawn[1], line.round_trips


def measure(browser: Browser, front: str, runs: int) -> dict[str, list[Figures]]:
    """Opens a personal link in a new profile. Over plain HTTP, then returns to the table."""
    address = httpx.URL(front)
    with httpx.Client(base_url=front, trust_env=False, verify=False, timeout=60) as http:
        ada, bo = gather(http, "Ada", "Bo", pace="relaxed")
        ada.start_first()
        ada.do("buy", dice=3)
    visits: dict[str, list[Figures]] = {}
    with SlowLine(address.host, address.port or 80, ROUND_TRIP).running() as line:
        host = "localhost" if address.host == "localhost" else "127.0.0.1"
        table = f"{address.copy_with(host=host, port=line.port)}#/t/{bo.code}"
        links = {"first visit": f"{table}/seat/{bo.token}"}
        # Chromium caches nothing from behind a certificate that it does not trust.
        if address.scheme == "http":
            links["return"] = table
        for _ in range(runs):
            phone = {"width": 390, "height": 844}
            with browser.new_context(viewport=phone) as context:
                for visit, link in links.items():
                    visits.setdefault(visit, []).append(open_table(context, line, link))
    return visits


@contextmanager
def serving(code: str | None, folder: Path) -> Iterator[str]:
    """The URL of a server of this checkout, of a git revision, or of one that is running."""
    if code and code.startswith("http://"):
        yield code.rstrip("/")
        return
    program = PROGRAM
    if code:
        archive = subprocess.check_output(["git", "archive", code, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        program = ["env", f"PYTHONPATH={folder / 'src'}", sys.executable, "-m", "emerald_skulls"]
    with running_server(folder, program=program) as server:
        yield server.url


def report(browser: Browser, code: str | None, runs: int) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        game = stack.enter_context(serving(code, folder))
        fronts = {
            "HTTP/1.1": f"{game}/",
            "HTTP/2, nginx": stack.enter_context(running_nginx(folder, game)),
            "HTTP/2, Caddy": stack.enter_context(running_caddy(folder, game)).url,
        }
        for name, front in fronts.items():
            for visit, figures in measure(browser, front, runs).items():
                seconds, requests, trips = map(median, zip(*figures, strict=True))
                print(
                    f"{code or 'checkout':10} {name:14} {visit:12} {seconds:5.2f} s"
                    f" {requests:4.0f} requests {trips:3.0f} round trips"
                    f"  load {os.getloadavg()[0]:.1f}",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", help="a git revision, or the http:// URL of your own server")
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of so many")
    options = parser.parse_args()
    path = next(filter(None, map(shutil.which, BROWSERS)))
    with sync_playwright() as playwright:
        # The proxies sign their own certificates. Without this flag Chromium would first refuse
        # each connection, and so shake hands twice.
        flags = ["--no-proxy-server", "--ignore-certificate-errors"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        report(browser, None, options.runs)
        if options.baseline:
            report(browser, options.baseline, options.runs)


if __name__ == "__main__":
    main()
