"""Finds the values of a ruleset that are valid one by one, but not together."""

from collections.abc import Container, Iterator
from itertools import pairwise

from ...board import EYES, GEM
from ...problem import Path, Problem
from ..model import STANDARD_PAYOUT, Ruleset

_UNKNOWN_ENTRY = {
    "jackpots": "unknown_jackpot",
    "bets": "unknown_bet",
    "betting_cards": "unknown_card",
}


def contradictions(rules: Ruleset, unknown: Container[object] = ()) -> Iterator[Problem]:
    """Each one, at the field to change. Names in or of the tables in `unknown` are skipped."""
    yield from _in_numbers(rules)
    if STANDARD_PAYOUT in rules.jackpots:
        yield Problem("reserved_name", ["jackpots", STANDARD_PAYOUT])
    for path, table, name in _references(rules):
        known = getattr(rules, table)
        if name not in known and table not in unknown and path[0] not in unknown:
            yield Problem(_UNKNOWN_ENTRY[table], path, name=name, known=list(known))
    yield from _repeated_bets(rules)


def _in_numbers(rules: Ruleset) -> Iterator[Problem]:
    if rules.prices[0] != 0:
        yield Problem("first_price", ["prices", 0])
    for level, most in ((EYES, 2), (GEM, 1)):
        if rules.room[level - 1] > most:
            yield Problem("too_much_room", ["room", level - 1])
    if rules.tokens[0] != 1:
        yield Problem("bad_tokens", ["tokens", 0])
    for index, (small, big) in enumerate(pairwise(rules.tokens), start=1):
        if big <= small or big % small:
            yield Problem("bad_tokens", ["tokens", index])
    if sorted(rules.opposition) != list(range(1, len(rules.opposition) + 1)):
        yield Problem("opposition_gap", ["opposition"])


def _references(rules: Ruleset) -> Iterator[tuple[Path, str, str]]:
    """Each field that names an entry of a table, that table, and the name."""
    for name, bet in rules.bets.items():
        if bet.jackpot:
            yield ("bets", name, "jackpot"), "jackpots", bet.jackpot
    for name, card in rules.betting_cards.items():
        yield ("betting_cards", name, "left"), "bets", card.left
        yield ("betting_cards", name, "right"), "bets", card.right
    for index, name in enumerate(rules.cards):
        yield ("cards", index), "betting_cards", name


def _repeated_bets(rules: Ruleset) -> Iterator[Problem]:
    """A problem at each card on the table that brings a bet for the second time."""
    seen: set[str] = set()
    for index, name in enumerate(rules.cards):
        if card := rules.betting_cards.get(name):
            sides = {card.left, card.right}
            if len(sides - seen) < 2:
                yield Problem("repeated_bet", ["cards", index])
            seen |= sides
