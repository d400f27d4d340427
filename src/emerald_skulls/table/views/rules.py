"""A ruleset as the pages show it: on the cards, the player aid and the rules page."""

from functools import lru_cache
from typing import Any

from ...rules.ruleset.card_text import describe
from ...rules.ruleset.cards import Condition
from ...rules.ruleset.changes import changes
from ...rules.ruleset.loading import dump_rules
from ...rules.ruleset.model import FREE_DICE, Ruleset

_AS_THEY_ARE = {
    "title", "about", "skip_levels", "tie_break", "same_bet_twice", "faces", "cards", "markers",
    "tokens",
}  # fmt: skip


@lru_cache(maxsize=64)
def rules_view(rules: Ruleset) -> dict[str, Any]:
    """Shared between tables: don't change it."""
    levels = zip(rules.room, rules.pay.low, rules.pay.high, rules.pay.cubes, strict=True)
    return {
        "given": dump_rules(rules),
        "changes": [
            {"key": key, "was": _worded(key[-1], was), "now": _worded(key[-1], now)}
            for key, was, now in changes(rules)
        ],
        **rules.model_dump(include=_AS_THEY_ARE),
        "pots": list(rules.pot),
        "prices": [
            {"dice": dice, "price": price} for dice, price in enumerate(rules.prices, FREE_DICE)
        ],
        "levels": [
            {"room": room, "low": low, "high": high, "cubes": cubes}
            for room, low, high, cubes in levels
        ],
        "jackpots": {
            name: jackpot.model_dump(include={"name", "text", "gears"})
            | {"per": None if jackpot.per == "board" else jackpot.per}
            for name, jackpot in rules.jackpots.items()
        },
        "deck": {name: card.model_dump() for name, card in rules.betting_cards.items()},
        "bets": {
            side: bet.model_dump(include={"name", "text", "pays"})
            for side, bet in rules.bets.items()
        },
        "opposition": [card.model_dump() for _, card in sorted(rules.opposition.items())],
    }


def _worded(name: str, value: Any) -> Any:
    """Conditions are put into our own words, so that no card's text can hide a change."""
    if not isinstance(value, dict):
        return value
    if name == "when" and "name" not in value:
        return describe(Condition.model_validate(value)).model_dump()
    return {key: _worded(key, part) for key, part in value.items()}
