"""Solves one turn against the best bets, in compiled code. `ColumnPass` does it in NumPy.

Every value is the tumbler's chance to win, with a column for each layout of the markers.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ...rules.board import Position
from ...solver.arrays import Ints
from ...solver.graph import CHICKEN, PLACED, REROLL
from ...solver.results import Results
from ..layouts import Layouts
from ..turn_context import TurnContext
from .simd import WIDTH, filled, load, maximum, multiply_add, store
from .table import Chances

Indexes = NDArray[np.uint32]


class FlatTurn(NamedTuple):
    """A turn's graph with the holds of all tiers in one sequence, and what its results pay.

    The kernel has a node for each hold (the choice to stop or go on before it), then one for
    the reroll of the hold that it is working on, then one for each kind of outcome.
    """

    roll_starts: Indexes
    roll_chances: Chances
    option_starts: Indexes
    options: Indexes
    chicken: Ints
    """By hold: the node of stopping before it."""
    after_cube: Ints
    after_pick: Ints
    first_holds: Ints
    """By the dice that are bought, from the fewest."""
    payouts: Ints
    """By kind of outcome: the results to choose from."""
    gears: Ints
    cubes: Ints
    due: Ints
    after_bet: Ints


def flatten(results: Results) -> FlatTurn:
    no_bets = TurnContext(results.rules, tumbler=0, pot=0, gears=(0, 0), cubes=(0, 0))
    graph, layouts = results.graph, Layouts(no_bets, seat=1)
    tiers = dict(sorted(graph.tiers.items()))
    *firsts, reroll = _starts([tier.size for tier in tiers.values()]).tolist()
    first = dict(zip(tiers, firsts, strict=True))
    options, chicken, after_cube, after_pick = [], [], [], []
    for dice, tier in tiers.items():
        nodes = np.zeros(CHICKEN * tier.size + len(tier.outcomes), np.intp)
        nodes[PLACED * tier.size : REROLL * tier.size] = first[dice] + np.arange(tier.size)
        nodes[REROLL * tier.size : CHICKEN * tier.size] = reroll
        nodes[CHICKEN * tier.size :] = reroll + 1 + results.kinds[tier.outcomes].astype(np.intp)
        options.append(nodes[tier.options])
        chicken.append(nodes[CHICKEN * tier.size :][: tier.size])
        after_cube.append(first[graph.dice_after_cube(dice)] + tier.after_cube)
        after_pick.append(np.where(tier.after_pick < 0, -1, first[dice] + tier.after_pick))
    return FlatTurn(
        roll_starts=_starts(np.hstack([np.diff(tier.roll_starts) for tier in tiers.values()])),
        roll_chances=np.hstack([tier.chances for tier in tiers.values()]).astype(np.float32),
        option_starts=_starts(np.hstack([np.diff(tier.option_starts) for tier in tiers.values()])),
        options=np.hstack(options).astype(np.uint32),
        chicken=np.hstack(chicken),
        after_cube=np.hstack(after_cube),
        after_pick=np.hstack(after_pick),
        first_holds=np.array([first[dice] + tiers[dice].find(Position(dice)) for dice in tiers]),
        payouts=np.ascontiguousarray(results.choices.T),
        gears=results.gears,
        cubes=results.cubes,
        due=np.ascontiguousarray(results.wins.T @ layouts.due),
        after_bet=layouts.after_bet,
    )


@njit(nogil=True)
def solve_turn(turn: FlatTurn, ahead: Chances, pot: int, most_cubes: int) -> Chances:
    """The tumbler's chance at the first hold, by cubes held and dice bought.

    `ahead` is the tumbler's chance after the turn, by the gears paid to them, the gears paid to
    the gambler, and their cubes. Larger payments than it lists count as the largest.
    """
    size = len(turn.chicken)
    nodes = np.zeros((size + 1 + len(turn.payouts), WIDTH), np.float32)
    holds = np.zeros((size, WIDTH), np.float32)
    # Zeros stand for a cube that the tumbler doesn't have, since no choice is worse than that.
    with_a_cube_less = np.zeros((size, WIDTH), np.float32)
    chances = np.empty((most_cubes + 1, len(turn.first_holds)), np.float32)
    for cubes in range(most_cubes + 1):
        _value_endings(turn, nodes, ahead, pot, cubes, most_cubes)
        _value_holds(turn, nodes, holds, with_a_cube_less)
        for hand, hold in enumerate(turn.first_holds):
            chances[cubes, hand] = holds[hold, 0]
        holds, with_a_cube_less = with_a_cube_less, holds
    return chances


@njit(nogil=True)
def _value_endings(
    turn: FlatTurn, nodes: Chances, ahead: Chances, pot: int, cubes: int, most_cubes: int
) -> None:
    results = np.zeros((len(turn.gears), WIDTH), np.float32)
    for result in range(len(results)):
        paid = min(turn.gears[result], pot)
        own, held = min(paid, len(ahead) - 1), min(cubes + turn.cubes[result], most_cubes)
        most = min(pot - paid, ahead.shape[1] - 1)
        for layout in range(turn.due.shape[1]):
            results[result, layout] = ahead[own, min(turn.due[result, layout], most), held]
    for kind in range(len(turn.payouts)):
        best = filled(0)
        for payout in range(turn.payouts.shape[1]):
            best = maximum(best, load(results, turn.payouts[kind, payout]))
        store(nodes, len(turn.chicken) + 1 + kind, best)


@njit(nogil=True)
def _value_holds(turn: FlatTurn, nodes: Chances, holds: Chances, with_a_cube_less: Chances) -> None:
    size, options, after_bet = len(holds), turn.options, turn.after_bet
    for hold in range(size):
        reroll = load(with_a_cube_less, turn.after_cube[hold])
        if turn.after_pick[hold] >= 0:
            reroll = maximum(reroll, load(holds, turn.after_pick[hold]))
        store(nodes, size, reroll)

        # The tumbler takes the best option of each roll.
        mean = filled(0)
        for roll in range(turn.roll_starts[hold], turn.roll_starts[hold + 1]):
            best = filled(0)
            for option in range(turn.option_starts[roll], turn.option_starts[roll + 1]):
                best = maximum(best, load(nodes, options[option]))
            mean = multiply_add(filled(turn.roll_chances[roll]), best, mean)
        store(holds, hold, mean)

        # Before the roll, the gambler adds the markers that are worst for the tumbler.
        for layout in range(len(after_bet) - 1, -1, -1):
            least = holds[hold, layout]
            for side in range(after_bet.shape[1]):
                least = min(least, holds[hold, np.uintp(after_bet[layout, side])])
            holds[hold, layout] = least
        store(nodes, hold, maximum(load(holds, hold), load(nodes, turn.chicken[hold])))


def _starts(lengths: Ints | list[int]) -> Indexes:
    return np.append(0, np.cumsum(lengths)).astype(np.uint32)
