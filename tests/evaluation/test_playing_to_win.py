import numpy as np
import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.tumbler_style import tumblers_style
from emerald_skulls.evaluation.win_chance import Scores, win_chances
from emerald_skulls.evaluation.win_objective import TurnContext
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.rules.shorthand import new_game, play


@pytest.mark.parametrize("same_bet_twice", [True, False])
def test_the_open_sides_of_a_context_are_the_legal_ones(same_bet_twice):
    game = new_game(5, same_bet_twice=same_bet_twice)
    runner, bot = Runner(game, seed=1, max_turns=20), make_bot("random", 1)
    while (seat := runner.seat) is not None:
        if game.phase == "hold":
            assert TurnContext.of(game).open_sides(seat) == [
                bet.on for bet in game.legal_moves(seat)
            ]
        runner.answer(bot.choose(game, seat))


@pytest.mark.parametrize(
    ("level", "style"), [("master", "to win"), ("expert", "for gears"), ("casual", "thrifty")]
)
def test_a_tumblers_style_is_read_from_their_last_turns(level, style):
    def read_after_four_turns(seed):
        bots = [make_bot(level, seed), make_bot("expert")]
        game = play_out(Game(["them", "us"], {"pot": 160}), bots, seed, max_turns=4)
        return tumblers_style(play(game, "buy 3"))

    styles = [read_after_four_turns(seed) for seed in range(12)]
    assert max(set(styles), key=styles.count) == style


@pytest.mark.parametrize("ruleset", ["standard", "literal"])
@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize("pot_each", [40, 120, 1000])
def test_with_turns_to_come_every_cube_raises_the_chance_to_win(ruleset, players, pot_each):
    cubes = np.zeros((players, 5), int)
    cubes[-1] = range(5)
    scores = Scores(np.full_like(cubes, 20), cubes, np.full(5, pot_each * players))
    assert all(np.diff(win_chances(ruleset_values(load_rules(ruleset)), scores)[-1]) > 0)
