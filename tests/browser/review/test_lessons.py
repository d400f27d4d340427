import pytest
from playwright.sync_api import expect

from emerald_skulls.coach.review import review
from tests.browser.access import assert_accessible
from tests.browser.fit import hidden_parts
from tests.browser.review.reader import casual_game, open_game
from tests.browser.visitor import READY, SMALL_PHONE
from tests.rules.shorthand import new_game, play


def careless_turn():
    """The tumbler stops after one low die, and the gambler never bets."""
    return play(new_game(2, pot=40), "buy 3; roll 1 1 2; place 1 1 0; stop")


def lessons_of(game, seat):
    """Each of the seat's lessons, with its decision."""
    reviewed = review(game, measure="win_chance")
    lessons = reviewed["players"][seat]["lessons"]
    return [(lesson, reviewed["decisions"][lesson["decision"]]) for lesson in lessons]


def begin(page, lesson):
    page.click(f'.lessons [data-decision="{lesson["decision"]}"] [data-lesson="play"]')
    expect(page.locator(".practice .table")).to_be_visible()


def choose(page, command):
    """Makes a move with the table's own controls. By key, so that no two count as a double tap."""
    which = f'[data-on="{command["on"]}"]' if "on" in command else ""
    if command["do"] == "buy":
        which = f'[aria-keyshortcuts="{command["dice"]}"]'
    page.locator(f'.practice [data-do="{command["do"]}"]{which}{READY}').press("Enter")


def press(page, action):
    page.locator(f'.practice [data-lesson="{action}"]').press("Enter")


def worths(page):
    return page.locator(".verdict-worth")


def as_chances(*options):
    return [f"{100 * option['worth']:.1f}%" for option in options]


@pytest.mark.parametrize(("seat", "played"), [(0, "stop"), (1, "pass")])
def test_a_lesson_is_played_again_on_the_table_and_then_valued(server, visit, seat, played):
    game = careless_turn()
    [(lesson, decision)] = [
        each for each in lessons_of(game, seat) if each[1]["played"]["command"]["do"] == played
    ]
    best, made = lesson["options"][0], decision["played"]
    page = open_game(server, visit, game, size=SMALL_PHONE)
    page.click(f'[data-follow="{seat}"]')
    expect(page.locator(f'[data-follow="{seat}"]')).to_have_attribute("aria-pressed", "true")
    answers = (lesson["title"]["en"], decision["why"]["en"])
    assert not any(answer in page.text_content("main") for answer in answers)
    begin(page, lesson)
    assert not any(answer in page.text_content("main") for answer in answers)
    assert (
        hidden_parts(page, f".practice {READY}".replace(":visible", ':not([data-do="sit_out"])'))
        == []
    )

    choose(page, made["command"])
    expect(page.locator(".verdict")).to_have_attribute("data-verdict", "same")
    expect(worths(page)).to_have_text(as_chances(made, best, made))
    expect(page.locator(".verdict-why")).to_contain_text(decision["why"]["en"])
    assert_accessible(page)

    press(page, "again")
    choose(page, best["command"])
    expect(page.locator(".verdict")).to_have_attribute("data-verdict", "best")
    expect(worths(page)).to_have_text(as_chances(best, best, made))

    page.go_back()
    card = page.locator(f'.lessons [data-decision="{lesson["decision"]}"]')
    expect(card.locator(".decision-better")).to_contain_text(best["label"]["en"])


def test_a_solo_games_lessons_follow_one_another_and_end_at_the_review(server, visit):
    game = casual_game(1)
    lessons = lessons_of(game, 0)
    assert len(lessons) > 1
    page = open_game(server, visit, game, locale="zh-CN")
    begin(page, lessons[0][0])
    for number, (lesson, decision) in enumerate(lessons, 1):
        expect(page.locator(".practice > header")).to_contain_text(f"第 {number} 题")
        page.locator(f".practice .answer{READY}").first.press("Enter")
        expect(worths(page).nth(1)).to_have_text(f"{lesson['options'][0]['worth']:.1f}")
        expect(worths(page).nth(2)).to_have_text(f"{decision['played']['worth']:.1f}")
        press(page, "next" if number < len(lessons) else "done")
    expect(page.locator(".lessons .decision-better")).to_have_count(len(lessons))
