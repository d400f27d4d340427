"""A ruleset as the pages show it: on the cards, the player aid and the rules page."""

from functools import lru_cache
from typing import Any

from ...rules.board import ENDINGS
from ...rules.ruleset.card_text import describe
from ...rules.ruleset.cards import Condition
from ...rules.ruleset.changes import changes
from ...rules.ruleset.loading import dump_rules
from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...rules.ruleset.shown_text import shown_text
from .rules_types import ConditionView, RulesView


@lru_cache(maxsize=64)
def rules_view(rules: Ruleset) -> RulesView:
    """The view of a ruleset. It is cached and shared between tables: don't change it."""
    levels = zip(rules.room, rules.pay.low, rules.pay.high, rules.pay.cubes, strict=True)
    return {
        "given": dump_rules(rules),
        "changes": [
            {"key": key, "was": _worded(key[-1], was), "now": _worded(key[-1], now)}
            for key, was, now in changes(rules)
        ],
        "title": rules.title.to_dict(),
        "about": rules.about.to_dict(),
        "skip_levels": rules.skip_levels,
        "tie_break": rules.tie_break,
        "same_bet_twice": rules.same_bet_twice,
        "cards": rules.cards,
        "faces": rules.faces,
        "markers": rules.markers,
        "tokens": rules.tokens,
        "pots": list(rules.pot),
        "prices": [
            {"dice": dice, "price": price} for dice, price in enumerate(rules.prices, FREE_DICE)
        ],
        "levels": [
            {"room": room, "low": low, "high": high, "cubes": cubes}
            for room, low, high, cubes in levels
        ],
        "jackpots": {
            name: {
                "name": jackpot.name.to_dict(),
                "text": shown_text(jackpot.text, jackpot.when),
                "gears": jackpot.gears,
                "per": None if jackpot.per == "board" else jackpot.per,
            }
            for name, jackpot in rules.jackpots.items()
        },
        "deck": {
            name: {"left": card.left, "right": card.right, "set": card.set, "origin": card.origin}
            for name, card in rules.betting_cards.items()
        },
        "bets": {
            side: {
                "name": bet.name.to_dict(),
                "text": shown_text(bet.text, rules.condition(side)),
                "when": condition_view(rules.condition(side)),
                "pays": bet.pays,
            }
            for side, bet in rules.bets.items()
        },
        "opposition": [
            {"take": card.take, "markers": card.markers}
            for _, card in sorted(rules.opposition.items())
        ],
    }


def condition_view(condition: Condition) -> ConditionView:
    return {
        "endings": [ending for ending in ENDINGS if ending in condition.endings],
        "counts": {name: {"min": least, "max": most} for name, least, most in condition.spans},
    }


def _worded(name: str, value: Any) -> Any:
    """Replace each condition in a value by its description: a card's text could hide a change."""
    if not isinstance(value, dict):
        return value
    if name == "when" and "name" not in value:
        return describe(Condition.model_validate(value)).model_dump()
    return {key: _worded(key, part) for key, part in value.items()}
