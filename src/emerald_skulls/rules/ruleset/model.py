"""A complete set of rules: every number, card and switch that a game is played by."""

import hashlib
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from .cards import Bet, BettingCard, Condition, Jackpot, OppositionCard, Text
from .fields import CardName, DiceCount, DieFace, Flag, Gears, Lower, Name, Part, Whole

MAX_PLAYERS = 8
FREE_DICE = 3
STANDARD_PAYOUT = "standard"


def _for_every_player_count(pot: object) -> object:
    return pot if isinstance(pot, list | tuple) else [pot] * MAX_PLAYERS


@lru_cache(maxsize=512)
def _first_equal(part: Part) -> Part:
    return part


Shared = AfterValidator(_first_equal)
"""Rulesets share their equal cards, which would otherwise take most of each one's memory."""

PerLevel = Field(min_length=5, max_length=5)
Positive = Annotated[int, Field(ge=1, le=1_000_000), Whole]
Pot = Annotated[
    tuple[Positive, ...],
    Field(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS),
    BeforeValidator(_for_every_player_count),
]


class Pay(Part):
    """What one scoring die brings, by level."""

    low: Annotated[tuple[Gears, ...], PerLevel]
    high: Annotated[tuple[Gears, ...], PerLevel]
    cubes: Annotated[tuple[Annotated[int, Field(ge=0, le=2), Whole], ...], PerLevel]


_SPOTS = {f"{side // 2 + 1}{'LR'[side % 2]}": side for side in range(8)}
"""`3L` is the third card's left side."""


class Ruleset(Part):
    """Made by `loading.load_rules`. The shipped `standard.toml` explains each key."""

    extends: Name
    title: Text
    about: Text
    skip_levels: Flag
    pot: Pot
    tie_break: Annotated[Literal["token", "cubes"], Lower]
    same_bet_twice: Flag
    cards: Annotated[tuple[CardName, ...], Field(min_length=4, max_length=4)]
    faces: Annotated[tuple[DieFace, ...], Field(min_length=6, max_length=6)]
    prices: Annotated[tuple[Gears, ...], Field(min_length=1, max_length=5)]
    room: Annotated[tuple[Annotated[DiceCount, Field(ge=1)], ...], PerLevel]
    markers: Annotated[int, Field(ge=0, le=2), Whole]
    cube_supply: Annotated[int, Field(ge=0, le=24), Whole]
    tokens: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=3)]
    pay: Pay
    jackpots: Annotated[dict[Name, Annotated[Jackpot, Shared]], Field(max_length=6)]
    bets: Annotated[dict[Name, Annotated[Bet, Shared]], Field(max_length=64)]
    betting_cards: Annotated[dict[CardName, Annotated[BettingCard, Shared]], Field(max_length=32)]
    opposition: Annotated[dict[Positive, OppositionCard], Field(min_length=1, max_length=20)]

    @cached_property
    def snapshot(self) -> str:
        """All of these rules as JSON, so that they outlive any change to a shipped file."""
        return self.model_dump_json(exclude_none=True)

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.snapshot.encode()).hexdigest()

    @cached_property
    def turn_key(self) -> str:
        """A cache key for the rules that say what a tumbler may do with the dice."""
        faces = sorted(map(str, self.faces))
        return _digest(faces, self.room, self.skip_levels, self.dice, self.markers)

    @cached_property
    def pay_key(self) -> str:
        """A cache key for those rules, and for what the tumbler pays and is paid."""
        jackpots = [
            (name, jackpot.when.key, jackpot.gears, jackpot.per)
            for name, jackpot in self.jackpots.items()
        ]
        return _digest(self.turn_key, self.prices, self.cube_supply, self.pay, jackpots)

    @cached_property
    def play_key(self) -> str:
        """A cache key for all the rules of a turn, bets included.

        It leaves out the wording, the cards that are not on the table, the pot and the tie-break.
        """
        bets = [(side, self.condition(side).key, self.bets[side].pays) for side in self.sides]
        return _digest(self.pay_key, self.faces, bets, self.same_bet_twice, self.opposition)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self.fingerprint == other.fingerprint

    def __reduce__(self) -> tuple[object, ...]:
        # Pickled as its snapshot, so that another process builds each ruleset only once.
        return from_snapshot, (self.snapshot,)

    @cached_property
    def dice(self) -> int:
        """The dice in the box: as many as can be bought."""
        return FREE_DICE + len(self.prices) - 1

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The eight bets on the table, in the order in which they are paid."""
        cards = [self.betting_cards[name] for name in self.cards]
        return tuple(side for card in cards for side in (card.left, card.right))

    @property
    def has_cubes(self) -> bool:
        """Whether a player can ever get a reroll cube."""
        return self.cube_supply > 0 and any(self.pay.cubes)

    def price(self, dice: int) -> int:
        return self.prices[dice - FREE_DICE]

    def starting_pot(self, players: int) -> int:
        return self.pot[players - 1]

    def condition(self, side: str) -> Condition:
        bet = self.bets[side]
        return bet.when or self.jackpots[str(bet.jackpot)].when

    def opposition_sides(self, card: int) -> list[str]:
        """The bets that an opposition card makes, in order."""
        return [self.sides[_SPOTS[spot]] for spot in self.opposition[card].markers]


def _digest(*rules: object) -> str:
    return hashlib.sha256(repr(rules).encode()).hexdigest()


@lru_cache(maxsize=128)
def from_snapshot(snapshot: str) -> Ruleset:
    return Ruleset.model_validate_json(snapshot)
