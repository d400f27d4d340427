import pytest

from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.solver.moment import Moment
from tests.coach.positions import both_eyes
from tests.rules.shorthand import new_game, play, read, whole_turn
from tests.solver.turns import after, for_gears

PLAIN = {"cube_supply": 0, "pot": 10_000}
"""Without cubes and without a limit to the pot, the best move is simply the solver's."""


def choices_of_experts(game):
    """Each (seat, move) of forty turns, while `game` still stands before it."""
    runner, expert = Runner(game, seed=1, max_turns=40), make_bot("expert")
    while (seat := runner.seat) is not None:
        move = expert.choose(game, seat)
        yield seat, move
        runner.answer(move)


@pytest.mark.parametrize("ruleset", ["standard", "literal"])
def test_every_move_with_the_dice_is_the_solvers_best(ruleset):
    game = new_game(extends=ruleset, **PLAIN)
    solution, checked = for_gears(game.rules), 0
    for seat, move in choices_of_experts(game):
        if game.phase in ("rolled", "placed", "cash"):
            values = solution.move_values(Moment.of(game), seat)
            assert values[move] == pytest.approx(max(values.values()))
            checked += 1
    assert checked > 40


def test_every_buy_brings_the_most_after_its_price():
    game = new_game(**PLAIN)
    solution, bought = for_gears(game.rules), set()

    def profit(buy):
        return solution.value(Moment.of(after(game, buy))) - game.rules.price(buy.dice)

    for seat, move in choices_of_experts(game):
        if game.phase == "buy":
            assert move == max(game.legal_moves(seat), key=profit)
            bought.add(move.dice)
    assert len(bought) > 1


def test_every_bet_is_the_best_by_its_exact_chance_and_the_slot_that_is_left():
    game = new_game(4, **PLAIN)
    solution, checked = for_gears(game.rules), 0
    for seat, move in choices_of_experts(game):
        if move and move.do == "bet":
            chances = solution.odds(Moment.of(game)).bets()
            values = {
                bet: chances[bet.on] * game.next_pay(bet.on) for bet in game.legal_moves(seat)
            }
            assert values[move] == pytest.approx(max(values.values()))
            checked += 1
    assert checked > 100


def test_no_marker_is_kept_past_a_last_roll_that_it_could_win_on():
    game = play(both_eyes(), "continue")
    for _ in range(2):
        game.play(make_bot("expert").choose(game, 1))
    assert game.bets == {"busted_fowl": (1, 1)}


@pytest.mark.parametrize(("pot", "answer"), [(80, "continue"), (9, "stop")])
def test_it_risks_no_bust_for_more_than_the_pot_can_pay(pot, answer):
    game = both_eyes(pot=pot)
    assert make_bot("expert").choose(game, 0) == read(game, answer)


@pytest.mark.parametrize(("pot", "answer"), [(80, "bust"), (8, "cube")])
def test_a_last_cube_is_kept_for_later_turns_unless_there_will_be_none(pot, answer):
    game = whole_turn(whole_turn(new_game(pot=pot), "3", "chicken"), "4", "bust")
    play(game, "buy 3; roll 4 4 1; place 4 2 0; continue; roll 1")
    assert make_bot("expert").choose(game, 0).do == answer


def test_expert_beats_casual_two_times_in_three():
    def wins(seed):
        bots = [make_bot("expert"), make_bot("casual", seed)]
        return play_out(new_game(first=seed % 2), bots, seed).summary()["winners"] == [0]

    assert sum(map(wins, range(90))) >= 60
