"""Finds a game's awards: the best bet, the boldest roll and the worst luck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...rules.game import Game
from ...rules.moves import Move
from ..types import Award, AwardKind, Decision, Review

LEAST_RISK = 0.25
LEAST_CHANCE_LOST = 0.05
LEAST_SOLO_GEARS_LOST = 2


def awards(game: Game, review: Review) -> list[Award]:
    """Each award that someone has earned. Of equal feats the later wins, as more hung on it."""
    candidates = (
        _paid_bets(game, review["decisions"]),
        _bold_rolls(game),
        _unlucky_rolls(game, review),
    )
    return [
        max(feats, key=lambda award: (award["figure"], award["after"]))
        for feats in map(list, candidates)
        if feats
    ]


def _paid_bets(game: Game, decisions: Sequence[Decision]) -> Iterator[Award]:
    """The bets that paid and were no mistake, with the gears that each brought."""
    made: Counter[tuple[int, int, str | None]] = Counter()
    for decision in decisions:
        turn, seat, after = decision["turn"], decision["seat"], decision["after"]
        if decision["played"]["command"]["do"] != "bet" or turn > len(game.settlements):
            continue
        side = game.moves[after].on
        paid = [
            payment.gears
            for payment in game.settlements[turn - 1].payments
            if (payment.why, payment.seat, payment.name) == ("bet", seat, side)
        ]
        # A player's markers on one side are paid in the order in which they were put there.
        gears = paid[made[turn, seat, side]] if paid else 0
        made[turn, seat, side] += 1
        if gears and decision["grade"] not in ("mistake", "blunder"):
            yield _award(game, "best_bet", after + 1, gears)


def _bold_rolls(game: Game) -> Iterator[Award]:
    """The rolls that a tumbler made instead of stopping and got away with, with their risk."""
    replay, went_on = Game(game.players, game.rules, game.first_tumbler), False
    for after, move in enumerate(game.moves, 1):
        if move.faces and went_on and _can_place(replay, move):
            risk = _chance_of_nothing_to_place(replay)
            if risk >= LEAST_RISK:
                yield _award(game, "boldest_roll", after, risk)
        if move.do != "bet":
            went_on = move.do == "continue"
        replay.play(move)


def _chance_of_nothing_to_place(game: Game) -> float:
    """A roll can be placed if any one of its dice can, so each face is tried by itself."""
    faces, hand = game.rules.faces, game.position.hand
    useless = sum(
        not _can_place(game, Move(game.tumbler, "roll", faces=(face,) * hand)) for face in faces
    )
    return (useless / len(faces)) ** hand


def _can_place(game: Game, roll: Move) -> bool:
    rolled = game.copy()
    rolled.play(roll)
    return any(move.do == "place" for move in rolled.legal_moves(game.tumbler))


def _unlucky_rolls(game: Game, review: Review) -> Iterator[Award]:
    """The rolls that cost their own tumbler much: a chance to win, or in solo gears.

    A roll may take back what the passes just before it handed over. The chart never shows that
    chance, so no more counts than the fall that it does show.
    """
    least = LEAST_SOLO_GEARS_LOST if game.solo else LEAST_CHANCE_LOST
    for stroke in review["luck"]:
        after = stroke["after"]
        move = game.moves[after - 1]
        if not move.faces:
            continue
        lost = -stroke["dice"][move.seat]
        if chances := review.get("chances"):
            lost = min(lost, chances[after - 1][move.seat] - chances[after][move.seat])
        if lost >= least:
            yield _award(game, "worst_luck", after, lost)


def _award(game: Game, kind: AwardKind, after: int, figure: float) -> Award:
    played = game.moves[:after]
    turn = sum(move.do == "buy" for move in played)
    return {"kind": kind, "seat": played[-1].seat, "turn": turn, "after": after, "figure": figure}
