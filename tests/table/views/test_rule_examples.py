"""What the views say about a ruleset agrees with the engine, whatever the rules."""

from random import Random

import pytest
from hypothesis import example, given

from emerald_skulls import Game, Move
from emerald_skulls.rules import turn
from emerald_skulls.rules.board import SKULL
from emerald_skulls.rules.purse import receive
from emerald_skulls.rules.ruleset.loading import dump_rules, load_rules
from emerald_skulls.table.views.game import game_view
from emerald_skulls.table.views.rules import rules_view
from tests.rules.house_rules import rulesets, seeded


def holding(rules, dice):
    """A game of three whose first tumbler holds this many dice, which were made free."""
    free_dice = dump_rules(rules) | {"prices": [0] * len(rules.prices)}
    game = Game(["Ada", "Bo", "Cy"], free_dice)
    game.play(Move(0, "buy", dice))
    return game


@seeded(150)
@given(rulesets())
@example(load_rules("literal"))
@example(load_rules({"bets": {"pick_n_bust": {"pays": [4]}}}))
@example(load_rules({"faces": [5] * 6}))
def test_every_example_on_the_rules_page_can_be_played(rules):
    examples = rules_view(rules)["examples"]

    faces, placements = examples["roll"]["faces"], examples["roll"]["placements"]
    game = holding(rules, len(faces))
    game.play(Move(0, "roll", faces=faces))
    legal = {(m.level, m.numbered, m.skulls) for m in game.legal_moves(0) if m.do == "place"}
    assert placements
    assert set(placements) <= legal
    assert {level for level, *_ in placements} == {level for level, *_ in legal}

    game = holding(rules, rules.dice)
    for level, (numbered, skulls) in enumerate(examples["climb"]["board"], start=1):
        for face in [level] * numbered + [SKULL] * skulls:
            game.play(Move(0, "roll", faces=(face,) * game.position.hand))
            wild = int(face == SKULL)
            game.play(Move(0, "place", level=level, numbered=1 - wild, skulls=wild))
            game.play(Move(0, "continue"))
    assert game.position.floor == examples["climb"]["floor"]

    race, game = examples["race"], holding(rules, 3)
    assert (race is None) == (game.legal_moves(1) == [])
    for seat, pay in enumerate(race["pays"] if race else (), start=1):
        assert game.next_pay(race["side"]) == pay
        game.play(Move(seat, "bet", on=race["side"]))

    purse = receive((), examples["payment"]["gears"], rules.tokens)
    assert examples["payment"]["tokens"] == [purse.count(token) for token in rules.tokens]


def test_a_bust_is_put_down_to_the_ban_just_when_skipping_would_have_saved_it():
    free, chance, seen = load_rules("standard"), Random(1), set()
    for rules in ("literal", "standard"):
        game = Game(["Ada", "Bo"], {"extends": rules, "pot": 100_000, "pay": {"cubes": [1] * 5}})
        for _ in range(3000):
            move, position, turns = (
                chance.choice(game.legal_moves(game.tumbler)),
                game.position,
                game.turn,
            )
            faces = game.faces
            if move.do == "roll":
                faces = tuple(chance.choices(free.faces, k=position.hand))
                move = move._replace(faces=faces)
            would_fit = move.do in ("roll", "bust") and bool(turn.placements(free, position, faces))
            if move.do == "bust":
                assert game_view(game)["choices"][-1].get("skip_ban", False) == would_fit
            game.play(move)
            if game.turn > turns:
                assert game_view(game)["last_turn"]["skip_ban"] == would_fit
                seen.add((move.do, would_fit))
    assert seen >= {("roll", True), ("roll", False), ("bust", True), ("bust", False)}


@pytest.mark.parametrize(
    ("changed", "card"),
    [
        ({"bets": {"final_jewel": {"pays": [9]}}}, "S3"),
        ({"jackpots": {"mad_nargash": {"when": {"endings": ["gem"]}}}}, "S1"),
        ({"betting_cards": {"J1": {"origin": "described"}}}, "J1"),
        ({"betting_cards": {"X": {"left": "snatch", "right": "cyclops", "origin": "ours"}}}, "X"),
    ],
)
def test_a_card_that_a_host_made_or_changed_is_credited_to_nobody_else(changed, card):
    deck = rules_view(load_rules(changed))["deck"]
    assert [name for name in deck if deck[name]["origin"] == "house"] == [card]


@pytest.mark.parametrize(
    ("changed", "impossible"),
    [
        ({}, []),
        ({"extends": "literal"}, []),
        ({"room": [7, 7, 7, 1, 1]}, ["emerald_skull"]),
        ({"prices": [0, 1, 3, 6]}, ["emerald_skull"]),
        ({"faces": [1, 2, 3, 4, 5, 5]}, ["mad_nargash"]),
    ],
)
def test_a_jackpot_that_no_turn_can_make_is_called_impossible(changed, impossible):
    jackpots = rules_view(load_rules(changed))["jackpots"]
    assert [name for name in jackpots if not jackpots[name]["possible"]] == impossible
