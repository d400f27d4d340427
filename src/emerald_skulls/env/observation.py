"""A game as one seat sees it: a flat list of counts. docs/library.md gives the layout."""

from ..rules.board import ENDINGS, SKULL, SKULL_LEVELS
from ..rules.game import Game
from ..rules.settlement import OPPOSITION

_PHASES = ("buy", "hold", "rolled", "placed", "cash")
_FACES = (*SKULL_LEVELS, SKULL)


def observation(game: Game, seat: int) -> list[int]:
    """Encode the game, with the seats in turn order from `seat` so that one policy serves all."""
    seats = [*game.seats[seat:], *game.seats[:seat]]
    numbers = _turn(game)
    numbers += [game.next_pay(side) or 0 for side in game.rules.sides]
    for other in seats:
        highest_token = max(game.purses[other], default=0)
        numbers += [other == game.tumbler, game.gears(other), highest_token]
        numbers += [game.cubes[other], game.markers(other), *_staked(game, other)]
    return numbers + _opposition(game) if game.solo else numbers


def _turn(game: Game) -> list[int]:
    position, faces = game.position, game.faces or ()
    ending = game.outcome.ending if game.outcome else None
    return [
        *(game.phase == phase for phase in _PHASES),
        *(ending == each for each in ENDINGS),
        *(game.pot, game.supply, position.hand, position.floor, position.picks),
        *position.board.numbered,
        *position.board.skulls,
        *map(faces.count, _FACES),
    ]


def _staked(game: Game, seat: int) -> list[int]:
    """What this seat's markers would be paid, by side."""
    staked = dict.fromkeys(game.rules.sides, 0)
    for side, slots in game.bets.items():
        pays = zip(slots, game.rules.bets[side].pays, strict=False)
        staked[side] = sum(pay for holder, pay in pays if holder == seat)
    return list(staked.values())


def _opposition(game: Game) -> list[int]:
    cards = game.rules.opposition
    take = cards[game.card].take if game.card else 0
    drawn = [card in game.drawn for card in sorted(cards)]
    return [game.opposition_gears, take, *_staked(game, OPPOSITION), *drawn]
