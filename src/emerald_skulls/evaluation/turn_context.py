"""What a turn is played for: everything about a game, but for its dice, that a value depends on."""

from collections.abc import Hashable
from typing import NamedTuple, Self

from ..rules import legal
from ..rules.game import Game
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes


class TurnContext(NamedTuple):
    """The pot, the scores and the markers. Unlike a `Game` it is cheap to vary, and has a key."""

    rules: Ruleset
    tumbler: int
    pot: int
    gears: tuple[int, ...]
    cubes: tuple[int, ...]
    """0 for the tumbler, whose cubes are part of the position."""
    bets: tuple[tuple[str, tuple[int, ...]], ...] = ()
    card: int | None = None

    @classmethod
    def of(cls, game: Game) -> Self:
        gears = tuple(map(game.gears, game.seats))
        cubes = tuple(0 if seat == game.tumbler else game.cubes[seat] for seat in game.seats)
        bets = tuple(sorted(game.bets.items()))
        return cls(game.rules, game.tumbler, game.pot, gears, cubes, bets, game.card)

    @property
    def key(self) -> Hashable:
        """A cache key, which leaves out the rules that change nothing within a turn."""
        return self.rules.play_key, *self[1:]

    @property
    def players(self) -> int:
        return len(self.gears)

    @property
    def gamblers(self) -> list[int]:
        """From the tumbler's left, which is also the order of their turns to come."""
        return [(self.tumbler + step) % self.players for step in range(1, self.players)]

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.tumbler, dict(self.bets), self.card, self.pot, supply=0)

    def markers(self, seat: int) -> int:
        """The markers that a gambler still holds."""
        return self.rules.markers - sum(slots.count(seat) for _, slots in self.bets)

    def open_sides(self, seat: int) -> list[str]:
        """The sides on which this seat may bet."""
        bets = legal.open_bets(self.rules, self.players, self.tumbler, dict(self.bets))
        return [str(bet.on) for bet in bets[seat]]

    def with_marker(self, seat: int, side: str) -> Self:
        bets = dict(self.bets)
        bets[side] = (*bets.get(side, ()), seat)
        return self._replace(bets=tuple(sorted(bets.items())))

    def after_buying(self, dice: int) -> Self:
        price, gears = self.rules.price(dice), list(self.gears)
        gears[self.tumbler] -= price
        return self._replace(pot=self.pot + price, gears=tuple(gears))
