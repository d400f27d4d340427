"""What a profile is, and its limits. docs/hosting.md states them."""

from typing import NamedTuple

GOBLINS = 8
MOST_DEVICES = 10
TRANSFER_SECONDS = 600
MOST_SOLO_NOTES = 1000
LONGEST_SOLO_NOTE = 4000
UNUSED_DAYS = 400
"""How long an unused profile is kept. No browser keeps a cookie for longer."""


class Profile(NamedTuple):
    """A player who comes back. `id` is public, and `goblin` is the number of a portrait."""

    id: str
    name: str
    goblin: int
