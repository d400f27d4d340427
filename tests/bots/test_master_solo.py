import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner, play_out
from tests.rules.house_rules import seeded
from tests.rules.shorthand import FREE_DICE, new_game, play, read


@pytest.mark.parametrize("rules", [{}, {"cube_supply": 20}], ids=["table", "estimate"])
def test_master_stops_when_the_board_already_pays_the_whole_pot(rules):
    game = play(new_game(1, pot=2, **rules), "buy 3; draw 1; roll 4 1 1; place 4 1 0")
    assert make_bot("master").choose(game, 0) == read(game, "stop")


ODD_RULES = [
    {},
    {"extends": "literal"},
    {"pot": 1},
    {"pot": 1_000_000},
    {"prices": FREE_DICE, "cube_supply": 0},
    {"prices": [0, 900, 2, 900, 900], "pay": {"cubes": [2, 2, 2, 2, 2]}},
    {"opposition": {str(card): {"take": 0, "markers": []} for card in range(1, 11)}},
]


@pytest.mark.parametrize("rules", ODD_RULES)
@seeded(3)
@given(seed=st.integers(0, 1000))
def test_master_takes_over_at_any_point_under_any_rules(rules, seed):
    game, stranger = Game(["someone"], rules), make_bot("random", seed)
    runner = Runner(game, seed, max_turns=4)
    while runner.seat is not None:
        assert make_bot("master").choose(game, 0) in game.legal_moves(0)
        runner.answer(stranger.choose(game, 0))


def test_master_empties_the_pot_though_the_opposition_takes_nothing():
    game = play_out(Game(["master"], ODD_RULES[-1]), [make_bot("master")], seed=1, max_turns=40)
    assert game.summary()["gears"] == [80]
