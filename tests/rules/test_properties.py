import json
from itertools import islice, product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game, IllegalMove, Move
from emerald_skulls.rules.errors import MalformedMove
from tests.rules.house_rules import rulesets, seeded
from tests.rules.shorthand import everything

games = st.builds(
    lambda rules, players, first: Game(["someone"] * players, rules, first % players),
    rulesets(),
    st.integers(1, 8),
    st.integers(0, 7),
)
chances = st.integers(0, 2**32).map(Random)


def with_faces(game, move, chance):
    if move.do != "roll":
        return move
    return move._replace(faces=tuple(chance.choices(game.rules.faces, k=game.position.hand)))


def random_moves(game, chance):
    """Play on, yielding each move once it is made."""
    while moves := game.legal_moves():
        move = with_faces(game, chance.choice(moves), chance)
        game.play(move)
        yield move


def every_move(game, seat):
    """Everything that a seat might try, a little beyond each limit."""
    yield from (Move(seat, do) for do in ("roll", "continue", "stop", "cube", "pick", "bust"))
    yield from (Move(seat, "buy", dice=dice) for dice in range(2, 9))
    yield from (Move(seat, "draw", card=card) for card in range(12))
    yield from (Move(seat, "bet", on=side) for side in game.rules.bets)
    yield from (Move(seat, "cash", payout=name) for name in ["standard", *game.rules.jackpots])
    dice = range(game.position.hand + 2)
    for level, numbered, skulls in product(range(7), dice, dice):
        yield Move(seat, "place", level=level, numbered=numbered, skulls=skulls)


@seeded(150)
@given(games, chances)
def test_gears_cubes_and_dice_are_conserved(game, chance):
    gears, cubes, dice = game.pot, [0] * len(game.players), 0
    settled = 0
    for move in islice(random_moves(game, chance), 500):
        if move.do == "buy":
            dice = move.dice
        if move.do == "cube":
            dice = min(dice + 1, game.rules.dice)
            cubes[move.seat] -= 1
        for settlement in game.settlements[settled:]:
            cubes[settlement.tumbler] += sum(payment.cubes for payment in settlement.payments)
        settled = len(game.settlements)

        assert game.pot + sum(game.summary()["gears"]) + game.opposition_gears == gears
        assert game.pot >= 0
        assert game.over == (game.pot == 0)
        assert game.cubes == cubes
        assert min(*cubes, game.supply, *map(game.markers, game.seats)) >= 0
        assert {token for purse in game.purses for token in purse} <= set(game.rules.tokens)
        if game.phase != "buy":
            assert game.position.hand + game.position.board.placed == dice


@seeded(50)
@given(games, chances)
def test_every_listed_move_is_accepted_and_any_other_refused_by_a_rule(game, chance):
    for _ in islice(random_moves(game, chance), 0, 120, 7):
        listed, before = game.legal_moves(), everything(game)
        assert listed == [move for seat in game.seats for move in game.legal_moves(seat)]
        accepted = []
        seats = {game.tumbler, chance.randrange(len(game.players) + 1)}
        trial = game.copy()
        for move in (move for seat in sorted(seats) for move in every_move(game, seat)):
            try:
                trial.play(with_faces(game, move, chance))
            except MalformedMove:
                raise
            except IllegalMove:
                assert vars(trial) == before
            else:
                accepted.append(move)
                trial = game.copy()
        assert set(accepted) == {move for move in listed if move.seat in seats}


@seeded(80)
@given(games, chances, st.integers(0, 400))
def test_a_record_replays_to_the_same_state(game, chance, length):
    list(islice(random_moves(game, chance), length))
    record = json.loads(json.dumps(game.to_record()))
    assert everything(Game.from_record(record)) == everything(game)
