"""Runs a game without a server or a clock: it rolls, draws, and says whose go it is."""

from collections.abc import Sequence
from random import Random

from ..rules.errors import IllegalMove
from ..rules.game import Game, next_gambler
from ..rules.moves import Move
from .bot import Bot

MAX_TURNS = 5000
"""A game is cut off after so many turns. Players who spend what they earn never empty the pot."""


class Runner:
    """Plays the rolls and draws, and stops at each choice, which `seat` must answer.

    Bets go round at the relaxed pace. The same seed and the same answers give the same game.
    """

    def __init__(self, game: Game, seed: int | None = None, max_turns: int = MAX_TURNS) -> None:
        self.game = game
        self.max_turns = max_turns
        self._chance = Random(seed)
        self._passed: set[int] = set()
        self._last_gambler: int | None = None
        self.seat = self._run_to_a_choice()
        """Who must answer now; None once the game is over or cut off."""

    @property
    def cut_off(self) -> bool:
        return self.game.turn > self.max_turns

    def answer(self, move: Move | None) -> None:
        """Make the move of `seat`, where None is a gambler's pass, or raise `IllegalMove`."""
        seat = self.seat
        if seat is None:
            raise IllegalMove("game_over", "the game is over")
        if isinstance(move, Move) and move.seat != seat:
            raise IllegalMove("not_your_go", f"it is the go of seat {seat}")
        gambling = seat != self.game.tumbler
        if move is not None:
            self.game.play(move)
        elif gambling:
            self._passed.add(seat)
        else:
            raise IllegalMove("tumbler_cannot_pass", "the tumbler must choose a move")
        self._last_gambler = seat if gambling else None
        self.seat = self._run_to_a_choice()

    def _run_to_a_choice(self) -> int | None:
        game = self.game
        while not (game.over or self.cut_off):
            if game.phase == "draw":
                game.play(self._chance.choice(game.legal_moves(game.tumbler)))
            elif game.phase != "hold":
                return game.tumbler
            elif (gambler := next_gambler(game, self._passed, self._last_gambler)) is not None:
                return gambler
            else:
                self._roll()
        return None

    def _roll(self) -> None:
        game = self.game
        faces = self._chance.choices(game.rules.faces, k=game.position.hand)
        game.play(Move(game.tumbler, "roll", faces=tuple(faces)))
        self._passed.clear()
        self._last_gambler = None


def play_out(
    game: Game, bots: Sequence[Bot], seed: int | None = None, max_turns: int = MAX_TURNS
) -> Game:
    """Let a bot for each seat play on. If the game is not over afterwards, it was cut off."""
    runner = Runner(game, seed, max_turns)
    while runner.seat is not None:
        runner.answer(bots[runner.seat].choose(game, runner.seat))
    return game
