"""A bet's picture says what its condition says, on shipped cards and on house cards."""

import pytest
from playwright.sync_api import expect

from emerald_skulls.rules.board import ENDINGS, Counts
from emerald_skulls.rules.ruleset.cards import Condition
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.table.views.rules import condition_view
from tests.browser.fit import small_text
from tests.browser.rest import at_rest, box_of
from tests.browser.stage import Stage, buy

READ_PICTURES = """(pictures) => pictures.map((svg) => {
  const all = (selector, within = svg) => [...within.querySelectorAll(selector)];
  const marks = (part) => all("[data-mark]", part).map((mark) => mark.dataset.mark);
  const sizeOf = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  return {
    drawing: svg.innerHTML,
    label: svg.getAttribute("aria-label"),
    endings: all("[data-ending]").map((sign) => sign.dataset.ending),
    struck: all("[data-forbidden]").length > 0,
    parts: Object.fromEntries(all("[data-part]").map((part) => [part.dataset.part, marks(part)])),
    tags: Object.fromEntries(all("[data-count]").map((g) => [g.dataset.count, g.textContent])),
    sizes: all("text").map(sizeOf),
  };
})"""

DRAW_PICTURES = """async (conditions) => {
  const { h, render } = await import("./js/base/dom.js");
  const { betPicture } = await import("./js/parts/board/bet-picture.js");
  const sheet = document.createElement("div");
  document.querySelector("main").replaceChildren(sheet);
  render(sheet, conditions.map((condition) => h("div", null, betPicture(condition))));
}"""

SPANS = [0, 1, 2, 3, 5, {"min": 1}, {"min": 2}, {"min": 4}, {"max": 2}, {"min": 1, "max": 3}]


def pictures_in(locator):
    expect(locator.locator(".bet-picture").first).to_be_visible()
    at_rest(locator.page)
    return locator.locator(".bet-picture svg").evaluate_all(READ_PICTURES)


def endings_read_from(picture):
    if picture["endings"] == ["any"]:
        return set(ENDINGS)
    shown = set(picture["endings"])
    return set(ENDINGS) - shown if picture["struck"] else shown


def span_of_figure(figure):
    digits = [int(character) for character in figure if character.isdigit()]
    if figure.endswith("+"):
        return digits[0], 7
    return 0 if figure.startswith("≤") else digits[0], digits[-1]


def spans_read_from(picture):
    """Read the counts as the aid's key explains them."""
    on_skull = {
        (part, marks.count("die"), 7 if "more" in marks else marks.count("die"))
        for part, marks in picture["parts"].items()
    }
    return on_skull | {(count, *span_of_figure(tag)) for count, tag in picture["tags"].items()}


def test_every_shipped_side_has_its_own_picture_that_follows_its_condition(server, visit):
    rules = load_rules("standard")
    sides = [side for card in rules.betting_cards.values() for side in (card.left, card.right)]
    pictures = pictures_in(visit(f"{server.url}/#/rules").page.locator("#rules-cards"))
    assert len({picture["drawing"] for picture in pictures}) == 32
    assert len({picture["label"] for picture in pictures}) == 32

    for side, picture in zip(sides, pictures, strict=True):
        condition = rules.condition(side)
        unnamed = set()
        if set(condition.endings) <= {"gem", "double"}:
            unnamed = {("gem", 1, 1)}
        elif side == "grim_grin":
            unnamed = {("teeth", 1, 7)}
        assert endings_read_from(picture) == set(condition.endings), side
        assert spans_read_from(picture) == set(condition.spans) | unnamed, side


def test_any_count_and_any_set_of_endings_can_be_read_back_from_its_picture(server, visit):
    sets = [[e for bit, e in enumerate(ENDINGS) if mask >> bit & 1] for mask in range(1, 32)]
    whens = [{"endings": endings, "gem": {"max": 1}} for endings in sets]
    whens += [{count: span} for count in Counts._fields for span in SPANS]
    whens.append({count: {"min": 1, "max": 2} for count in Counts._fields})
    conditions = [Condition.model_validate(when) for when in whens]

    page = visit(f"{server.url}/#/rules").page
    expect(page.locator("#rules-cards")).to_be_visible()
    page.evaluate(DRAW_PICTURES, [condition_view(condition) for condition in conditions])
    for condition, picture in zip(conditions, pictures_in(page.locator("main")), strict=True):
        assert endings_read_from(picture) == set(condition.endings)
        assert spans_read_from(picture) == set(condition.spans)
        assert all(size >= 12 for size in picture["sizes"])


def test_a_house_card_gets_a_picture_and_a_changed_jackpot_changes_its_bet(server, visit):
    when = {"endings": ["run"], "nose": 2, "skulls": {"max": 1}}
    rules = {
        "bets": {"mine": {"name": "Mine", "when": when, "pays": [4]}},
        "betting_cards": {"H1": {"left": "mine", "right": "grim_grin"}},
        "jackpots": {"grim_grin": {"when": {"endings": ["chicken"], "teeth": {"min": 3}}}},
        "cards": ["H1", "S1", "S3", "S4"],
    }
    page = Stage(visit(server.url).page, you=1, rules=rules).play(buy(0)).page
    mine, grin, *_ = pictures_in(page.locator(".card-row"))
    assert (mine["endings"], mine["parts"]) == (["run"], {"nose": ["die", "die"]})
    assert mine["tags"] == {"skulls": "≤1"}
    assert mine["label"] == "Run out; skulls: 1 or fewer; on the nose: exactly 2"
    assert grin["endings"] == ["chicken"]
    assert grin["parts"] == {"teeth": ["die", "die", "die", "more"]}


@pytest.mark.parametrize("more", [{}, {"picks": 0}, {"picks": 0, "eyes": 2, "skulls": 1}])
def test_a_crowded_house_card_keeps_its_slots_and_figures_on_a_small_phone(server, visit, more):
    when = {"nose": {"min": 1, "max": 3}, "teeth": {"max": 2}} | more
    rules = {"bets": {"pick_n_bust": {"name": "A long name for a house bet", "when": when}}}
    page = visit(server.url, size={"width": 375, "height": 553}).page
    Stage(page, you=1, rules=rules).play(buy(0))
    card, slots = (box_of(page.locator(part).first) for part in (".bet-card", ".slots"))
    assert slots["y"] + slots["height"] <= card["y"] + card["height"]
    assert small_text(page, selector=".card-row") == []


@pytest.mark.parametrize(("locale", "title"), [("en-US", "Reading a bet"), ("zh-CN", "看图下注")])
def test_the_aid_explains_every_sign_on_the_shipped_cards(server, visit, locale, title):
    page = visit(f"{server.url}/#/rules", locale=locale).page
    expect(page.locator(".aid .picture-key")).to_contain_text(title)
    for kind in ("ending", "mark", "count"):
        used, explained = (
            set(
                page.locator(f"{place} [data-{kind}]").evaluate_all(
                    "(signs, kind) => signs.map((sign) => sign.dataset[kind])", kind
                )
            )
            for place in ("#rules-cards", ".aid")
        )
        assert used == explained


@pytest.mark.parametrize(("skip", "words"), [(True, "may skip"), (False, "may not skip")])
def test_the_aid_says_where_dice_may_go_under_the_tables_rules(server, visit, skip, words):
    page = Stage(visit(server.url).page, rules={"skip_levels": skip}).play().page
    page.click('[data-tab="aid"]')
    for part in ("a skull is wild", "is the floor", words):
        expect(page.locator(".aid-placing")).to_contain_text(part)
