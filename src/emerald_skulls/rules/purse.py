"""A player's gears, as the tokens that they hold. Small tokens are never traded up for large."""

from functools import lru_cache

Purse = tuple[int, ...]
"""Token values, smallest first."""


@lru_cache(maxsize=1 << 10)
def fewest_tokens(gears: int, tokens: tuple[int, ...]) -> Purse:
    handed: list[int] = []
    for token in reversed(tokens):
        many, gears = divmod(gears, token)
        handed += [token] * many
    return tuple(reversed(handed))


def receive(purse: Purse, gears: int, tokens: tuple[int, ...]) -> Purse:
    return tuple(sorted(purse + fewest_tokens(gears, tokens)))


def spend(purse: Purse, price: int, tokens: tuple[int, ...]) -> Purse:
    """Hand over the smallest tokens until the price is covered, and take the change."""
    handed = covered = 0
    while covered < price:
        covered += purse[handed]
        handed += 1
    return receive(purse[handed:], covered - price, tokens)
