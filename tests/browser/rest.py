"""Brings a page to rest, so that what a test sees doesn't depend on the machine's speed."""

from tests.servers import wait_until

# Runs each animation that has an end to that end, but for a countdown's fuse, which tells the time.
# Says whether the page was at rest already.
SETTLE = """() => {
    const moving = document.getAnimations().filter(({ effect, playState }) =>
        playState === "running"
        && Number.isFinite(effect.getComputedTiming().endTime)
        && !effect.target.matches(".fuse"));
    for (const animation of moving) animation.finish();
    return moving.length === 0
        && document.fonts.status === "loaded"
        && !document.querySelector("main[aria-busy]");
}"""

# An observer reports after the next frame. Unlike requestAnimationFrame, it heeds no stopped clock.
SETTLE_AFTER_A_FRAME = f"""async () => {{
    await new Promise((resolve) => {{
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
    }});
    return ({SETTLE})();
}}"""

# With no module named, this only waits: for the files needed now, and then for those needed later.
PRELOADED = """async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { preloadLazyImports } = await import(new URL("base/preload.js", main));
    await preloadLazyImports();
    await preloadLazyImports();
}"""


def at_rest(page):
    """Returns the page once it has drawn a frame with its screen and fonts, and nothing moves."""
    wait_until(lambda: page.evaluate(SETTLE_AFTER_A_FRAME))
    return page


def box_of(part):
    """A locator's bounding box, at rest."""
    part.wait_for()
    at_rest(part.page)
    return part.bounding_box()


def wait_for_preloads(page):
    """Call before cutting the line, or a file that is still on its way is reported as an error."""
    page.evaluate(PRELOADED)


def stop_clock(page):
    """Stops the page's timers until `page.clock.run_for`. Only for a page without a socket."""
    page.clock.install(time=0)
    page.clock.pause_at(60)
