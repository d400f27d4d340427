import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.fleeting import WATCH_TOASTS
from tests.browser.taps import TAP_CLOCK
from tests.browser.visitor import HOME_NETWORK, PATIENCE_MS, PHONE, Visitor
from tests.servers import PATIENT, running_server

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]

# A page adds randomness of its own to the dice. Each load gets another seed, as its commands'
# ids come from the same source.
SEED_RANDOMNESS = """(person) => {
    localStorage.loads = Number(localStorage.loads ?? 0) + 1;
    let state = person * 1000 + Number(localStorage.loads);
    const next = () => (state = (state * 48271) % 2147483647);
    crypto.getRandomValues = (values) => Object.assign(values, values.map(next));
}"""


# Playwright's sync API keeps an event loop running, so it must stop before asyncio tests start.
@pytest.fixture(scope="package")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.fail("These tests need Chromium on the PATH. `make test` installs it.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared by all. A test that kills its server, or needs flags or certain dice, runs its own."""
    with running_server(tmp_path_factory.mktemp("server"), "--limits", 0, *PATIENT) as running:
        yield running


@pytest.fixture
def visit(chromium):
    """Opens an address as a new person, with their own storage. A console error fails the test."""
    visitors = []

    def open_as_newcomer(
        url, *, locale="en-US", size=PHONE, motion=False, touch=False, prepare=None
    ):
        """`prepare` is given the page before anything is loaded."""
        context = chromium.new_context(
            locale=locale,
            viewport=size,
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
            ignore_https_errors=True,  # The test's nginx signs its own certificate.
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"({SEED_RANDOMNESS})({len(visitors)})")
        context.add_init_script(TAP_CLOCK)
        context.add_init_script(WATCH_TOASTS)
        context.add_init_script("performance.setResourceTimingBufferSize(1000)")
        visitor = Visitor(context.new_page())
        visitors.append(visitor)
        if prepare:
            prepare(visitor.page)
        visitor.page.goto(url)
        return visitor

    yield open_as_newcomer
    errors = [
        error
        for visitor in visitors
        for error in visitor.errors
        if not any(re.search(pattern, error) for pattern in visitor.expected_errors)
    ]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []


@pytest.fixture
def http(server):
    with server.client() as client:
        yield client
