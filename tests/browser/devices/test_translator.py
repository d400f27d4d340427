"""The pages under a browser's translator, which swaps text nodes for `<font>` elements."""

from playwright.sync_api import expect

from tests.tables import all_faces, gather, personal_link

# Translates into capitals, and follows the page's changes as Chrome does.
TRANSLATE = """() => {
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (text.parentElement.closest('font, svg, script, [translate="no"]')) continue;
            const font = document.createElement("font");
            font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
            text.replaceWith(font);
        }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_translated_game_reads_as_the_plain_one_and_keeps_its_names(http, visit):
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(2))
    ada.start_first()
    plain, translated = (visit(personal_link(bo)).reach("table").page for _ in range(2))
    translated.evaluate(TRANSLATE)

    moves = [
        (ada, "buy", {"dice": 3}),
        (bo, "pass", {}),
        (ada, "roll", {}),
        (ada, "place", {"level": 2, "numbered": 1, "skulls": 0}),
    ]
    for seat, do, details in moves:
        seat.do(do, **details)
    for page in (plain, translated):
        expect(page.locator(".stake")).to_be_visible()
    for part in (".prompt", ".seats", ".card-row", ".bank"):
        words = plain.locator(part).text_content()
        expect(translated.locator(part)).to_have_text(words, ignore_case=True)
    expect(translated.locator(".seat-name bdi")).to_have_text(["Ada", "Bo"])
    expect(translated.locator(".table")).to_contain_text("Ada ROLLS")
    expect(translated.locator(".table")).not_to_contain_text("ADA")


def test_the_rules_are_translated_and_a_redraw_leaves_a_translation_in_place(http, visit):
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed")
    ada.start_first()
    page = visit(personal_link(bo)).reach("table").page
    name = page.locator(".side-name").first
    expect(name).to_be_visible()
    page.evaluate(TRANSLATE)
    font = name.locator("font").first.element_handle()
    ada.do("buy", dice=3)
    expect(page.locator(".table")).to_have_attribute("data-phase", "hold")
    assert font.evaluate("font => font.isConnected")

    page.get_by_role("button", name="Rules").click()
    expect(page.locator(".rulebook")).to_contain_text("TUMBLER")
