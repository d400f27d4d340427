"""The minutes that the start dialogs promise rest on simulated games."""

from statistics import mean

import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.rules.ruleset.loading import SHIPPED

GAMES = 20


def simulated(ruleset, players):
    """The mean turns and rolls in a game of casual bots, as game-length.js lists them."""
    games = [
        play_out(
            Game([f"bot {seat}" for seat in range(players)], ruleset),
            [make_bot("casual", seed * 8 + seat) for seat in range(players)],
            seed,
        )
        for seed in range(GAMES)
    ]
    return [
        round(mean(sum(move.do == action for move in game.moves) for game in games))
        for action in ("buy", "roll")
    ]


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_the_listed_turns_and_rolls_are_those_of_simulated_games(server, visit, ruleset):
    listed = visit(server.url).page.evaluate(
        "async () => (await import('./js/parts/game-length.js')).TURNS_AND_ROLLS"
    )
    assert listed[ruleset] == [simulated(ruleset, players) for players in range(1, 9)]
