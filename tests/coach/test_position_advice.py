from random import Random

import pytest

from emerald_skulls import Game, Move
from emerald_skulls.coach.position_advice import advise
from emerald_skulls.coach.position_input import PositionInput, violations
from emerald_skulls.rules.board import Board
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules

RULES = load_rules("standard")
BOTH_EYES = Board(numbered=(0, 0, 0, 2, 0))


def ranking(advice):
    return [(option["move"]["do"], option["worth"], option["bust"]) for option in advice["moves"]]


def test_with_both_eyes_and_one_die_a_third_of_fifteen_beats_four():
    advice = advise(RULES, PositionInput(1, board=BOTH_EYES))
    assert ranking(advice) == [
        ("continue", pytest.approx(5), pytest.approx(2 / 3)),
        ("stop", pytest.approx(4), 0),
    ]
    assert advice["bets"]["empty_n_shiny"]["chance"] == pytest.approx(1 / 3)
    assert advice["bets"]["busted_fowl"]["worth"] == pytest.approx([10 / 3, 2, 4 / 3])


def test_with_both_eyes_and_two_dice_four_beats_five_ninths_of_seven():
    advice = advise(RULES, PositionInput(2, board=BOTH_EYES))
    assert ranking(advice) == [
        ("stop", pytest.approx(4), 0),
        ("continue", pytest.approx(35 / 9), pytest.approx(4 / 9)),
    ]
    assert advice["endings"]["chicken"] == advice["bets"]["busted_fowl"]["chance"] == 1
    assert advice["why"].keys() == {"en", "zh"}


def test_a_cube_is_saved_for_later_turns_and_spent_in_the_last():
    stuck = PositionInput(1, cubes=1, board=BOTH_EYES, roll=(1,))
    assert [do for do, _, _ in ranking(advise(RULES, stuck))] == ["bust", "cube"]
    assert ranking(advise(RULES, stuck, last_turn=True)) == [
        ("cube", pytest.approx(35 / 9), pytest.approx(4 / 9)),
        ("bust", 0, 1),
    ]


def test_a_hand_is_worth_its_turn_less_its_price():
    options = advise(RULES, PositionInput(), last_turn=True)["moves"]
    worth = {option["move"]["dice"]: option["worth"] for option in options}
    assert [worth[3], worth[5], worth[7]] == pytest.approx([6.640270, 9.793051 - 3, 14.603657 - 10])


def test_part_of_a_roll_says_no_more_than_none():
    assert advise(RULES, PositionInput(3, roll=(5,))) == advise(RULES, PositionInput(3))


def test_taking_the_pay_starts_the_next_turn_with_the_cubes_won():
    gem_out = PositionInput(1, cubes=1, board=Board(skulls=(0, 0, 2, 0, 1)))
    options = advise(RULES, gem_out)["moves"]
    assert [(*option["pay"].values(), option["then"]["cubes"]) for option in options] == [
        ("mad_nargash", 15, 0, 1),
        ("standard", 3, 2, 3),
    ]


@pytest.mark.parametrize("name", SHIPPED)
def test_following_the_offered_moves_keeps_step_with_a_real_game(name):
    rules, chance = load_rules(name), Random(6)
    game = Game.from_record(
        {"format": "emerald-skulls-record", "version": 1, "players": ["Ada", "Bo"]}
        | {"rules": {"extends": name, "pot": 10_000}, "first_tumbler": 0, "moves": []}
    )
    played = set()
    for _ in range(40):
        seat = game.tumbler
        game.play(Move(seat, "buy", dice=3))
        seen = PositionInput(3, game.cubes[seat], roll=())
        while game.phase != "buy":
            assert (seen.position, violations(rules, seen)) == (game.position, [])
            if game.phase == "hold":
                seen = seen._replace(roll=tuple(chance.choices(rules.faces, k=seen.hand)))
                game.play(Move(seat, "roll", faces=seen.roll))
                continue
            options = advise(rules, seen)["moves"]
            moves = [Move(seat, **option["move"]) for option in options]
            assert set(moves) == set(game.legal_moves(seat))
            move, option = chance.choice(list(zip(moves, options, strict=True)))
            game.play(move)
            played.add(move.do)
            board = Board(*zip(*option["then"]["board"], strict=True))
            seen = PositionInput(**option["then"] | {"board": board})
    assert played >= {"place", "continue", "stop"}
