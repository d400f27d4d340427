import re

import pytest

from emerald_skulls.rules.ruleset.loading import shipped_text
from tests.browser.rest import at_rest

BET_NAMES = sorted(
    set(re.findall(r'^name = .*zh = "(.+)"', shipped_text("standard"), re.MULTILINE))
)

LINES = """async ([texts, widths]) => {
    const { h, render } = await import(new URL("base/dom.js", window.scripts));
    const box = document.body.appendChild(document.createElement("p"));
    const range = document.createRange();
    return texts.flatMap((text) => widths.map((width) => {
        box.style.width = `${width}em`;
        render(box, text);
        const lines = new Map();
        const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
            walker.currentNode.data.split("").forEach((character, index) => {
                range.setStart(walker.currentNode, index);
                range.setEnd(walker.currentNode, index + 1);
                const top = range.getBoundingClientRect().top - box.getBoundingClientRect().top;
                const line = Math.round(top / parseFloat(getComputedStyle(box).lineHeight));
                if (character !== " ") lines.set(line, (lines.get(line) ?? "") + character);
            });
        }
        getSelection().selectAllChildren(box);
        const copied = getSelection().toString();
        const fits = box.scrollWidth <= box.clientWidth;
        return { text, copied, fits, lines: [...lines.values()] };
    }));
}"""


@pytest.fixture(scope="module")
def page(chromium, server):
    with chromium.new_page(locale="zh-CN") as page:
        page.goto(server.url)
        page.evaluate("window.scripts = document.querySelector('script[src$=\"main.js\"]').src")
        page.wait_for_selector(".home")
        yield at_rest(page)


def test_no_line_breaks_inside_a_name_or_an_idiom(page):
    assert len(BET_NAMES) == 32
    for name in [*BET_NAMES, "买定离手", "「村里自创的注」"]:
        for drawn in page.evaluate(LINES, [[f"这一回合大家都觉得{name}最划算。"], [9, 10, 11, 12]]):
            assert len(drawn["lines"]) > 1
            assert any(name in line for line in drawn["lines"]), drawn


def test_no_text_of_the_pages_leaves_one_character_alone_or_opens_a_line_with_a_stop(page):
    texts = page.evaluate("""async () => {
        const catalog = await import(new URL("base/locales/zh/index.js", window.scripts));
        return Object.values(catalog.default).filter((entry) => entry && !entry.call);
    }""")
    texts = [re.sub(r"\{\w+\}", "12", text).replace("\n", " ") for text in texts]
    for drawn in page.evaluate(LINES, [texts, [13, 20]]):
        *earlier, last = drawn["lines"]
        assert not (earlier and re.fullmatch(r"[一-鿿]\W*", last)), drawn
        assert not any(line[0] in "，。、；：！？）」" for line in drawn["lines"][1:]), drawn
        assert drawn["copied"] == drawn["text"].strip()


def test_a_minus_stays_with_its_figure(page):
    for drawn in page.evaluate(LINES, [["自己的选择 −59，别人的选择 +19。"], [5, 6, 6.5, 7, 8]]):
        assert any("−59" in line for line in drawn["lines"]), drawn


def test_a_name_wider_than_its_box_breaks_rather_than_overflows(page):
    [drawn] = page.evaluate(LINES, [["大眼瞪小眼"], [3]])
    assert drawn["fits"]


def test_a_line_may_break_after_a_closing_bracket(page):
    [drawn] = page.evaluate(LINES, [["两人标准局（短局或完整）无懈可击。"], [8]])
    assert drawn["lines"] == ["两人标准局", "（短局或完整）", "无懈可击。"]
