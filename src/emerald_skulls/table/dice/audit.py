"""Checks a finished online game's rolls and cards against its seed. docs/dice.md has the method."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from ...rules.board import Face
from ...rules.errors import BadRecord
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.problem import Problem
from ...rules.record import VERSION_WITH_METHOD
from .rolls import DAILY_METHOD, DailyDice, Dice, commitment

Hex = Annotated[str, Field(pattern=r"^[0-9a-fA-F]+$")]


class Unproven(BadRecord):
    """The record does not show that its dice were fair. The message says why."""


class Audit(NamedTuple):
    """A game whose dice all fit. `faces` counts every die rolled, and a daily game has a `day`."""

    game: Game
    commitment: str
    entropy: list[str]
    rolls: int
    draws: int
    faces: Counter[Face]
    day: str | None = None


class _Entropy(BaseModel):
    value: Hex


class _Proof(BaseModel):
    commitment: Hex
    entropy: list[_Entropy]
    seed: Hex | None


class _DailyProof(_Proof):
    day: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


def verify(record: Mapping[str, Any], seen: str | None = None) -> Audit:
    """Check every roll and draw of a record. Raises `BadRecord` or `IllegalMove`.

    `seen` is the commitment that was shown before the game.
    """
    steps = Game.steps(record)
    game = next(steps)
    proof = _read_proof(record)
    day = proof.day if isinstance(proof, _DailyProof) else None
    seed = _revealed(proof, day, seen)
    entropy = [] if day else [each.value for each in proof.entropy]
    dice = DailyDice(seed, day) if day else Dice(seed, entropy)
    rolls = draws = 0
    faces: Counter[Face] = Counter()
    # Each roll is checked as it comes, since a changed one tends to make the next move illegal.
    due = _chance(dice, rolls, game)
    for number, _ in enumerate(steps, start=1):
        move = game.moves[-1]
        if move.faces:
            rolls += 1
            faces.update(move.faces)
            _compare("roll_unlike_seed", rolls, number, move.faces, due.faces or ())
        elif move.do == "draw":
            draws += 1
            _compare("draw_unlike_seed", draws, number, [move.card], [due.card])
        due = _chance(dice, rolls, game)
    if not game.over:
        raise Unproven(Problem("unfinished"))
    return Audit(game, commitment(seed), entropy, rolls, draws, faces, day)


def _read_proof(record: Mapping[str, Any]) -> _Proof:
    if record.get("dice") is None:
        raise Unproven(Problem("no_proof"))
    names_method = record["version"] == VERSION_WITH_METHOD
    if names_method and (method := record["dice"]["method"]) != DAILY_METHOD:
        raise Unproven(Problem("unknown_dice_method", method=reprlib.repr(method)))
    try:
        return (_DailyProof if names_method else _Proof).model_validate(record["dice"])
    except ValidationError as error:
        where = ".".join(map(str, ("dice", *error.errors()[0]["loc"])))
        raise Unproven(Problem("bad_proof", key=where)) from None


def _revealed(proof: _Proof, day: str | None, seen: str | None) -> str:
    """The seed, if it is the one that was promised."""
    if proof.seed is None:
        raise Unproven(Problem("day_not_over", day=day) if day else Problem("seed_secret"))
    actual = commitment(proof.seed)
    if proof.commitment.lower() != actual:
        raise Unproven(Problem("seed_unlike_own"))
    if seen is not None and seen.lower() != actual:
        raise Unproven(Problem("seed_unlike_given", actual=actual))
    return proof.seed


def _chance(dice: Dice, rolls: int, game: Game) -> Move:
    """The draw or roll that the seed gives for the next move, in case that is one."""
    if game.phase == "draw":
        return Move(game.tumbler, "draw", card=dice.draw(game))
    return Move(game.tumbler, "roll", faces=dice.roll(rolls, game) if game.phase == "hold" else ())


def _compare(
    code: str, count: int, number: int, written: Iterable[object], due: Iterable[object]
) -> None:
    has, gives = (" ".join(sorted(map(str, each))) for each in (written, due))
    if has != gives:
        raise Unproven(Problem(code, count=count, number=number, has=has, gives=gives))
