import json
from hashlib import sha256
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.server.client import Seat, play_to_the_end


def test_our_sha256_agrees_with_hashlib_at_every_length_around_a_block(server, visit):
    texts = ["x" * length for length in range(200)] + ["翡翠骰骨 🎲" * 999]
    module = "./js/parts/dice-check/sha256.js"
    hash_all = f"async (texts) => texts.map((await import('{module}')).sha256Hex)"
    ours = visit(server.url).page.evaluate(hash_all, texts)
    assert ours == [sha256(text.encode()).hexdigest() for text in texts]


@pytest.fixture
def http(server):
    with server.client() as http:
        yield http


def stored(visitor, key):
    return json.loads(visitor.page.evaluate(f"localStorage['emerald-skulls:{key}']"))


def solo_to_the_end(ada, http):
    """The page watches its own seat, which a script plays. Three cards make the deck run out."""
    seat = Seat(http, ada.enter("host", "Ada").code, stored(ada, f"token:{ada.code}"))
    ada.page.wait_for_function("() => Object.values(localStorage).join().includes('\"player\"')")
    deck = dict.fromkeys(map(str, range(4, 11)), False)
    seat.do("configure", pace="relaxed", rules={"pot": 150, "opposition": deck})
    ada.start()
    play_to_the_end([seat], Random(1))
    expect(ada.control("standings").or_(ada.scene("standings")).first).to_be_visible()
    return seat.record()


def test_the_page_vouches_for_an_honest_game_as_far_as_it_saw_it(server, visit, http):
    ada = visit(server.url)
    record = solo_to_the_end(ada, http)
    assert sum(move["do"] == "draw" for move in record["moves"]) > 3
    ada.page.reload()
    panel = ada.page.locator(".dice-check")
    panel.get_by_text("The dice check out").click()
    expect(panel).to_contain_text("added randomness of its own")
    expect(panel.locator("code")).to_contain_text(record["dice"]["commitment"])
    faces = [face for move in record["moves"] for face in move.get("faces", [])]
    counts = [str(faces.count(face)) for face in (1, 2, 3, 4, 5, "skull")]
    expect(panel.locator(".dice-tally b")).to_have_text(counts)
    assert_accessible(ada.page)

    latecomer = visit(ada.page.url, locale="zh-CN").page.locator(".dice-check")
    expect(latecomer).to_have_attribute("data-verdict", "partly")
    expect(latecomer).to_contain_text("无法确认种子是何时定下的")


def changed(record, do, nth, change):
    moves = list(record["moves"])
    place = [index for index, move in enumerate(moves) if move["do"] == do][nth - 1]
    moves[place] = moves[place] | change(moves[place])
    return record | {"moves": moves}


def other_faces(roll):
    return {"faces": [2 if roll["faces"][0] == 1 else 1, *roll["faces"][1:]]}


def test_the_page_names_what_a_server_has_tampered_with(server, visit, http):
    ada = visit(server.url)
    record = solo_to_the_end(ada, http)
    other_seed = {"seed": "0" * 64, "commitment": sha256(b"0" * 64).hexdigest()}
    forgeries = {
        "Roll 3 does not follow": changed(record, "roll", 3, other_faces),
        "draw 4 does not follow": changed(
            record, "draw", 4, lambda draw: {"card": draw["card"] % 3 + 1}
        ),
        "not revealed the seed that it committed to": record
        | {"dice": record["dice"] | other_seed},
        "this browser added was left out": record | {"dice": record["dice"] | {"entropy": []}},
        "differs from the rolls that this browser was shown": record
        | {"moves": record["moves"][:5]},
    }
    for complaint, forgery in forgeries.items():
        ada.page.route("**/record", serving(forgery))
        ada.page.reload()
        expect(ada.page.locator(".dice-fault")).to_contain_text(complaint)
        expect(ada.page.locator(".dice-check summary")).to_contain_text("do not check out")

    ada.expect_error("/record")
    ada.page.route("**/record", lambda route: route.abort())
    ada.page.reload()
    retry = ada.page.get_by_text("The dice could not be checked")
    expect(retry).to_be_visible()
    ada.page.unroute("**/record")
    retry.click()
    expect(ada.page.locator(".dice-check")).to_have_attribute("data-verdict", "holds")


def serving(record):
    return lambda route: route.fulfill(json=record)
