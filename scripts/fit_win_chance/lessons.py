"""What the network is taught: positions between turns, each with the chances that it should get."""

from typing import Any, NamedTuple

import numpy as np

from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.turn_context import TurnContext
from emerald_skulls.evaluation.two_player.table import load_table
from emerald_skulls.evaluation.win_estimate import Scores, Singles, estimate, features
from emerald_skulls.evaluation.win_objective import WinObjective, scores_after
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import FREE_DICE, Ruleset
from emerald_skulls.solver.arrays import Floats
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.payments import gears_paid

LOOK_AHEAD = 0.85
"""How much of each later turn's correction a turn is taught: the lambda of TD(lambda)."""
MOST_TURNS = 150


class Lessons(NamedTuple):
    """Positions with one number of players. Seats are counted from the next tumbler."""

    features: Singles
    chances: Floats


class Table(NamedTuple):
    """Games to play: at how many seats, under which changes to the rules, and for how long."""

    players: int
    rules: dict[str, Any]
    turns: int


def from_solved_game(rules: Ruleset, positions: int, random: np.random.Generator) -> Lessons:
    """Random positions that are still open. Few cubes are likelier than many, as in play."""
    table = load_table(rules)
    assert table
    all_gears = rules.starting_pot(2)
    gears = random.integers(all_gears // 2 + 1, size=(2, positions))
    gears = gears[:, gears.sum(axis=0) < all_gears]
    cubes = random.geometric(0.4, gears.shape) - 1
    scores = Scores(gears, cubes, all_gears - gears.sum(axis=0))
    chance = table.before_the_buy(*gears, *cubes)
    return Lessons(features(ruleset_values(rules), scores), np.array([chance, 1 - chance]))


def from_self_play(table: Table, seed: int) -> Lessons:
    """Play whole games by the present estimate, a turn at a time, until there are enough turns."""
    rules, random = load_rules(table.rules), np.random.default_rng(seed)
    positions: list[Scores] = []
    taught: list[Floats] = []
    while len(positions) < table.turns:
        played, corrections = _play_game(rules, table.players, random)
        positions += played
        taught += _corrected(rules, played, corrections)
    scores = Scores(*(np.concatenate(part, axis=-1) for part in zip(*positions, strict=True)))
    return Lessons(features(ruleset_values(rules), scores), np.array(taught).T)


def _play_game(
    rules: Ruleset, players: int, random: np.random.Generator
) -> tuple[list[Scores], list[Floats]]:
    """Each turn's position, and by how much solving the turn corrects the estimate of it."""
    # Handing out cubes shows the network what they are worth apart from the luck that won them.
    cubes = random.geometric(0.5, (players, 1)) - 1
    scores = Scores(np.zeros_like(cubes), cubes.clip(0, 3), np.array([rules.starting_pot(players)]))
    positions: list[Scores] = []
    corrections = []
    while scores.pot[0] and len(positions) < MOST_TURNS:
        expected, following = _play_turn(rules, scores, random)
        positions.append(scores)
        corrections.append(expected - estimate(ruleset_values(rules), scores)[:, 0])
        scores = following
    return positions, corrections


def _play_turn(
    rules: Ruleset, scores: Scores, random: np.random.Generator
) -> tuple[Floats, Scores]:
    """Buy and play as `master` plans to, against the likely bets.

    Gives the exact mean of the estimates after the turn, and one ending drawn by its chance.
    """
    objective, gears = WinObjective(), scores.gears[:, 0].tolist()
    cubes, *others = scores.cubes[:, 0].tolist()
    context = TurnContext(rules, 0, int(scores.pot[0]), tuple(gears), (0, *others))
    hands = [dice for dice, price in enumerate(rules.prices, FREE_DICE) if price <= gears[0]]
    plays = {
        Moment(hold): objective.against_likely_bets(context.after_buying(hold.hand), hold)
        for hold in (Position(dice, cubes) for dice in hands)
    }
    worths = {start: play.solution.value(start) for start, play in plays.items()}
    start = next(each for each in plays if worths[each] >= max(worths.values()) - objective.equal)
    context, odds = plays[start].context, plays[start].odds(start)

    case = random.choice(len(odds.by_case), 1, p=odds.by_case)
    row = odds.case_rows[case]
    paid = gears_paid(odds.results, context.stakes, context.players, row)
    following = scores_after(context, paid, odds.case_cubes[case] + odds.results.cubes[row])
    return objective.at_ends(context, odds) @ odds.by_case, following


def _corrected(rules: Ruleset, positions: list[Scores], corrections: list[Floats]) -> list[Floats]:
    """Each estimate plus the corrections from there on. The dice's luck doesn't enter these."""
    taught, ahead = [], np.zeros_like(corrections[0])
    for scores, correction in zip(positions[::-1], corrections[::-1], strict=True):
        # The next turn counts its seats from one further on.
        ahead = correction + LOOK_AHEAD * np.roll(ahead, 1)
        taught.append(estimate(ruleset_values(rules), scores)[:, 0] + ahead)
    return taught[::-1]
