"""Who is paid what, for all results at once. A test checks this against `settlement.payments`."""

import numpy as np

from ..rules.settlement import OPPOSITION, Stakes
from .arrays import Ints
from .memory import remembered
from .results import Results


def gears_paid(
    results: Results,
    stakes: Stakes,
    players: int,
    rows: Ints | slice = slice(None),
    added: tuple[int, Ints] | None = None,
) -> Ints:
    """By seat and result: the gears from the pot. After the seats comes the opposition.

    `rows` picks the results, and may repeat one. `added` stands for more markers: their seat, and
    by side and picked result what they are due if the side wins.
    """
    rules, payout = results.rules, results.gears[rows]
    claims = [(stakes.tumbler, payout)]
    for number, (side, wins) in enumerate(zip(rules.sides, results.wins[:, rows], strict=True)):
        slots = zip(stakes.bets.get(side, ()), rules.bets[side].pays, strict=False)
        claims += [(seat, wins * pay) for seat, pay in slots]
        if added:
            claims.append((added[0], wins * added[1][number]))
    if stakes.card:
        claims.append((OPPOSITION, np.full_like(payout, rules.opposition[stakes.card].take)))

    paid = np.zeros((players + 1, len(payout)), np.intp)
    pot = np.full_like(payout, stakes.pot)
    for seat, due in claims:
        gears = np.minimum(due, pot)
        paid[seat] += gears
        pot -= gears
    return paid


def next_slots_pay(results: Results, stakes: Stakes) -> Ints:
    """A row for each side, with what one more marker there would get in each result.

    The array is cached: don't change it.
    """
    filled = tuple(len(stakes.bets.get(side, ())) for side in results.rules.sides)
    return _next_slots_pay(results, filled, stakes.pot)


@remembered(megabytes=2, key=lambda results, filled, pot: (results.key, filled, pot))
def _next_slots_pay(results: Results, filled: tuple[int, ...], pot: int) -> Ints:
    taken, offered = [], []
    for side, markers in zip(results.rules.sides, filled, strict=True):
        pays = results.rules.bets[side].pays
        taken.append([sum(pays[:markers])])
        offered.append([pays[markers] if markers < len(pays) else 0])
    left = pot - results.gears - (results.wins * taken).cumsum(axis=0)
    pay: Ints = np.minimum(np.maximum(left, 0), results.wins * offered)
    return pay


def cubes_held(results: Results, cubes: int, others: int) -> Ints:
    """The tumbler's cubes after each result, from `cubes`, while the other seats hold `others`."""
    return np.minimum(cubes + results.cubes, results.rules.cube_supply - others)
