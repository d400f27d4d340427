"""Infers a tumbler's style of play from their last turns, so that bets on them are better."""

from collections.abc import Hashable
from typing import Literal

from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..solver.memory import remembered
from ..solver.moment import Moment
from ..solver.results import results_of
from ..solver.solution import Solution
from .cube_values import ruleset_values
from .gears_objective import best_for_gears
from .win_objective import MASTERS_EDGE, TurnContext, best_to_win

Style = Literal["to win", "for gears", "thrifty"]
"""A thrifty tumbler keeps cubes for dead rolls, as most people do."""

TURNS_READ = 2
THRIFTY_CUBES = (0.2, 0.5)
"""What a thrifty tumbler counts for a cube won and a cube kept, as shares of a turn's worth."""


def solution_for(style: Style, game: Game) -> Solution:
    """The play of this turn by a tumbler of this style."""
    if style == "to win":
        return best_to_win(TurnContext.of(game, MASTERS_EDGE))
    if style == "for gears":
        return best_for_gears(game.rules, len(game.players), game.pot)
    return _thrifty(game.rules)


def tumblers_style(game: Game) -> Style:
    """The exact style that explains all of this tumbler's recent choices, or else thrifty.

    Until they show otherwise, a tumbler is taken to play to win, which is the hardest to bet on.
    """
    buys = [number for number, move in enumerate(game.moves) if move.do == "buy"]
    players = len(game.players)
    # Each of the tumbler's earlier turns ends where the next seat's begins.
    ends = [end for end in buys[-players::-players][:TURNS_READ] if end]
    exact: tuple[Style, ...] = ("to win", "for gears")
    for style in exact:
        if all(_fits(style, game.rules, players, tuple(game.moves[:end])) for end in ends[::-1]):
            return style
    return "thrifty"


def _history_key(style: Style, rules: Ruleset, players: int, moves: tuple[Move, ...]) -> Hashable:
    # Only a hash of the moves, which would take a hundred times the room of the rest.
    return style, rules.play_key, players, rules.starting_pot(players), len(moves), hash(moves)


@remembered(megabytes=2, key=_history_key)
def _fits(style: Style, rules: Ruleset, players: int, moves: tuple[Move, ...]) -> bool:
    """Whether the dice were played in this style in the turn with which these moves end."""
    game = Game(["someone"] * players, rules, first_tumbler=moves[0].seat)
    last_buy = max(number for number, move in enumerate(moves) if move.do == "buy")
    for number, move in enumerate(moves):
        if number > last_buy and game.phase != "hold":
            values = solution_for(style, game).move_values(Moment.of(game), move.seat)
            if values[move] < max(values.values()) - 1e-9:
                return False
        game.play(move)
    return True


def _thrifty(rules: Ruleset) -> Solution:
    results = results_of(rules)
    won, kept = (share * ruleset_values(rules).turn for share in THRIFTY_CUBES)
    key = "thrifty", rules.pay_key
    return Solution(results, lambda cubes: results.gears + won * results.cubes + kept * cubes, key)
