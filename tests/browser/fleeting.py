"""Has a page keep note of what shows only for moments, which a slow test would miss."""

from tests.servers import wait_until

WATCH = """(selector) => {
    const texts = new Set();
    window.seen = { ...window.seen, [selector]: texts };
    new MutationObserver(() => {
        for (const part of document.querySelectorAll(selector)) texts.add(part.textContent);
    }).observe(document, { childList: true, characterData: true, subtree: true });
}"""

WATCH_TOASTS = f"({WATCH})('.toast')"


def watch(page, selector):
    page.evaluate(WATCH, selector)


def seen(page, selector):
    """The texts that a watched part has had, in order."""
    return page.evaluate("(selector) => [...seen[selector]]", selector)


def expect_seen(page, selector, words="", *, whole=False):
    """Waits until a watched part has shown these words, and then forgets what it has shown."""

    def has_shown():
        return any(text == words if whole else words in text for text in seen(page, selector))

    try:
        wait_until(has_shown)
    except AssertionError:
        raise AssertionError(f"{selector} showed {seen(page, selector)}, not {words!r}") from None
    page.evaluate("(selector) => seen[selector].clear()", selector)


def expect_toast(page, words, *, whole=False):
    """Every page that `visit` opens watches its toasts."""
    expect_seen(page, ".toast", words, whole=whole)
