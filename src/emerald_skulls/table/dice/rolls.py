"""Derives rolls and draws from a seed and the players' entropy, so that they can be checked."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice

from ...rules.board import Face
from ...rules.game import Game


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class Dice:
    """One game's dice. A roll depends on its number, not on the time, so a restart repeats it."""

    def __init__(self, seed: str, entropy: Sequence[str]) -> None:
        self._key = sha256(":".join([seed, *entropy]).encode()).hexdigest()

    def first_tumbler(self, players: int) -> int:
        return next(self._numbers("first", 0, players))

    def roll(self, number: int, game: Game) -> tuple[Face, ...]:
        """The faces of the game's roll with this number, counted from 0."""
        faces = game.rules.faces
        indices = islice(self._numbers("roll", number, len(faces)), game.position.hand)
        return tuple(faces[index] for index in indices)

    def draw(self, game: Game) -> int:
        """The opposition card of this turn."""
        cards = sorted(game.rules.opposition.keys() - game.drawn)
        return cards[next(self._numbers("draw", game.turn - 1, len(cards)))]

    def _numbers(self, purpose: str, number: int, below: int) -> Iterator[int]:
        # The highest bytes are skipped, as they would favour the low numbers.
        fair = 256 - 256 % below
        for block in count():
            digest = sha256(f"{self._key}:{purpose}:{number}:{block}".encode()).digest()
            yield from (byte % below for byte in digest if byte < fair)
