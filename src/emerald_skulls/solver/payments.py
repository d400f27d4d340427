"""Who is paid what, for all results at once. A test checks this against `settlement.payments`."""

import numpy as np

from ..rules.settlement import OPPOSITION, Stakes
from .arrays import Ints
from .memory import remembered
from .results import Results


def gears_paid(results: Results, stakes: Stakes, players: int) -> Ints:
    """A row for each seat, with what it gets in each result. The last row is the opposition's."""
    rules = results.rules
    claims = [(stakes.tumbler, results.gears)]
    for side, wins in zip(rules.sides, results.wins, strict=True):
        slots = zip(stakes.bets.get(side, ()), rules.bets[side].pays, strict=False)
        claims += [(seat, wins * pay) for seat, pay in slots]
    if stakes.card:
        claims.append((OPPOSITION, np.full_like(results.gears, rules.opposition[stakes.card].take)))

    paid = np.zeros((players + 1, len(results.gears)), np.intp)
    pot = np.full_like(results.gears, stakes.pot)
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
