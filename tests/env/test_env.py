from functools import partial
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from emerald_skulls import Game, IllegalMove
from emerald_skulls.bots import make_bot
from emerald_skulls.env import env

# PettingZoo warns about any masked observation that is not of one of its own games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

SHORT = {"pot": 25}


def play(table, choose, seed=1):
    """Returns each agent's total reward."""
    table.reset(seed=seed)
    totals = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, over, cut_off, _ = table.last()
        totals[agent] += reward
        table.step(None if over or cut_off else choose(agent, seen["action_mask"]))
    return list(totals.values())


def at_random():
    chance = Random(1)
    return lambda agent, mask: chance.choice(mask.nonzero()[0])


@pytest.mark.parametrize(
    ("players", "opponents"), [*((n, ()) for n in range(1, 9)), (3, ["casual"])]
)
def test_the_environment_passes_pettingzoos_own_tests(players, opponents):
    make = partial(env, players=players, opponents=opponents, rules=SHORT, render_mode="ansi")
    api_test(make(), num_cycles=300)
    seed_test(make, num_cycles=100)


@pytest.mark.parametrize(
    "rules", [SHORT, SHORT | {"prices": [0, 2], "cards": ["J1", "D2", "O3", "S1"]}]
)
def test_the_mask_allows_exactly_the_legal_moves_and_a_gamblers_pass(rules):
    table, pick = env(players=3, rules=rules), at_random()

    def choose(agent, mask):
        seat = table.possible_agents.index(agent)
        legal = table.game.legal_moves(seat) + [None] * (seat != table.game.tumbler)
        assert sorted(map(table.action_of, legal)) == list(mask.nonzero()[0])
        return pick(agent, mask)

    play(table, choose)
    assert Game.from_record(table.game.to_record()).over


def test_the_winner_is_rewarded_or_else_every_gear():
    table = env(players=4, rules=SHORT)
    assert play(table, at_random()) == [
        seat in table.game.summary()["winners"] for seat in range(4)
    ]
    table = env(players=4, rules=SHORT, reward="gears")
    assert play(table, at_random()) == table.game.summary()["gears"]


def test_bots_sit_in_as_opponents_and_can_also_drive_an_agent():
    table, bot = env(players=2, opponents=["random"]), make_bot("casual", seed=1)
    wins = [
        play(table, lambda *_: table.action_of(bot.choose(table.game, 0)), seed)
        for seed in range(5)
    ]
    assert wins == [[1]] * 5


def test_a_long_game_is_truncated():
    table = env(players=2, max_turns=2)
    assert play(table, at_random()) == [0, 0]
    assert (table.game.turn, table.game.over) == (3, False)


@pytest.mark.parametrize("action", [0, 1, -1, 9999, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = env(players=2)
    with pytest.raises(IllegalMove):
        table.step(action)
    assert table.game.moves == []


@pytest.mark.parametrize(
    "options",
    [{"players": 0}, {"players": 9}, {"players": 1, "opponents": ["casual"]}, {"reward": "fun"}],
)
def test_impossible_options_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        env(**options)
