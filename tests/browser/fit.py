"""Measures whether a page fits its screen: what shows, what is covered, and how large text is."""

from tests.browser.rest import at_rest, box_of

SMALLEST_TEXT = 12

# Text in an SVG is measured at the size that it is drawn.
TEXT_SIZES = """(selector) => {
    const sizes = [];
    const root = document.querySelector(selector);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { data, parentElement: parent } = walker.currentNode;
        const shows = parent.checkVisibility() && !parent.closest(".sr-only, title");
        if (!data.trim() || !shows) continue;
        const matrix = parent.getScreenCTM?.();
        const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
        sizes.push([data, parseFloat(getComputedStyle(parent).fontSize) * scale]);
    }
    return sizes;
}"""

HIDDEN_PARTS = """(parts) => parts.flatMap((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const name = `${part.getAttribute("class")} "${part.textContent}"`;
    if (width === 0 || height === 0) return `${name} is not drawn`;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        return `${name} is off the screen`;
    }
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const drawing = part.closest(".skull-area") ?? part;
    return drawing.contains(onTop) ? [] : `${name} is under ${onTop.getAttribute("class")}`;
})"""

SPILLING = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth + 1
        || part.scrollHeight > part.clientHeight + 3)
    .map((part) => part.textContent)"""

# What lies in a box of its own that scrolls sideways can be reached, so it does not count.
OFF_THE_SIDE = """() => {
    const scrolls = (box) => box && (getComputedStyle(box).overflowX === "auto"
        && box.tagName !== "DIALOG" || scrolls(box.parentElement));
    return [...document.querySelectorAll("body *:not(svg *, .sr-only, .gear-shower *)")]
        .filter((part) => part.checkVisibility() && !scrolls(part.parentElement))
        .filter((part) => {
            const { left, right, width } = part.getBoundingClientRect();
            return width > 1 && (left < -1 || right > innerWidth + 1);
        })
        .map((part) => `${part.tagName}.${part.getAttribute("class")}`);
}"""

OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
}"""


def text_sizes(page, selector="body"):
    """Each piece of text that shows, with its size in pixels."""
    return at_rest(page).evaluate(TEXT_SIZES, selector)


def small_text(page, least=SMALLEST_TEXT, selector="body"):
    return [
        f'"{text}" is {size:.1f} px'
        for text, size in text_sizes(page, selector)
        if size < least - 0.01
    ]


def hidden_parts(page, selector):
    """What is wrong with each of these parts that is not whole on the screen, or is covered."""
    return at_rest(page).locator(selector).evaluate_all(HIDDEN_PARTS)


def cut_text(page, selector):
    """The text of each of these parts that is cut short or spills out of its box."""
    return at_rest(page).locator(selector).evaluate_all(SPILLING)


def off_the_side(page):
    return at_rest(page).evaluate(OFF_THE_SIDE)


def overflow(page):
    """How many pixels the page scrolls, across and down."""
    return at_rest(page).evaluate(OVERFLOW)


def share_covered(page, under, over):
    """The share of one part's box that lies within another's."""
    low, high = (box_of(page.locator(part)) for part in (under, over))
    share = 1
    for start, size in (("x", "width"), ("y", "height")):
        end = min(low[start] + low[size], high[start] + high[size])
        share *= max(end - max(low[start], high[start]), 0) / low[size]
    return share
