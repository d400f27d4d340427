"""Derives rolls and draws from a seed and the players' entropy, so that they can be checked."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import count, islice, takewhile
from typing import Final

from ...rules.board import Face
from ...rules.game import Game
from ...rules.moves import Move

DAILY_METHOD: Final = "daily"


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
        return self._faces("roll", number, game)

    def draw(self, game: Game) -> int:
        """The opposition card of this turn."""
        cards = sorted(game.rules.opposition.keys() - game.drawn)
        return cards[next(self._numbers("draw", game.turn - 1, len(cards)))]

    def _faces(self, purpose: str, number: int, game: Game) -> tuple[Face, ...]:
        faces = game.rules.faces
        indices = islice(self._numbers(purpose, number, len(faces)), game.position.hand)
        return tuple(faces[index] for index in indices)

    def _numbers(self, purpose: str, number: int, below: int) -> Iterator[int]:
        # The highest bytes are skipped, as they would favour the low numbers.
        fair = 256 - 256 % below
        for block in count():
            digest = sha256(f"{self._key}:{purpose}:{number}:{block}".encode()).digest()
            yield from (byte % below for byte in digest if byte < fair)


class DailyDice(Dice):
    """One day's dice. Each turn counts its own rolls, so a choice in one doesn't shift the next."""

    def __init__(self, seed: str, day: str) -> None:
        super().__init__(seed, [day])

    def roll(self, number: int, game: Game) -> tuple[Face, ...]:
        """The faces of this turn's next roll, whatever its `number` in the whole game."""
        this_turn = takewhile(lambda move: move.do != "buy", reversed(game.moves))
        earlier = sum(move.do == "roll" for move in this_turn)
        return self._faces(f"roll:{game.turn - 1}", earlier, game)

    def play_out(self, game: Game, choose: Callable[[Game, int], Move | None]) -> Game:
        """Play a solo game to its end with these dice. `choose` is a bot's, and sees no seed."""
        while not game.over:
            move: Move | None
            if game.phase == "draw":
                move = Move(0, "draw", card=self.draw(game))
            elif game.phase == "hold":
                move = Move(0, "roll", faces=self.roll(0, game))
            else:
                move = choose(game, 0)
            assert move, "a tumbler can't pass"
            game.play(move)
        return game
