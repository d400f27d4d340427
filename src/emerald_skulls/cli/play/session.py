"""Plays one game through: asks people and bots in turn, and saves after every move."""

from random import Random
from typing import Literal

from rich.text import Text

from ...bots import make_bot
from ...bots.runner import MAX_TURNS, Runner
from ...rules.moves import Move
from ...rules.settlement import Settlement
from ...table.views.game import game_view
from . import narration, panels
from .hints import hint_lines
from .player_aid import player_aid
from .question import SIT_OUT, Answer, Question, gamblers_question, read_answer, tumblers_question
from .saves import SavedGame
from .screen import Screen
from .widgets import ALARM, BRASS, FAINT, HEIGHT, plain

_BOT_PAUSE = 0.9

_Aside = Literal["hint", "help"]


class Session:
    def __init__(self, screen: Screen, saved: SavedGame, chance: Random) -> None:
        self._screen, self._words = screen, screen.words
        self._saved, self._game = saved, saved.game
        self._chance = chance
        self._bots = {
            seat: make_bot(level, chance.getrandbits(64))
            for seat, level in enumerate(saved.bots)
            if level
        }
        self._sitting_out: set[int] = set()
        self._turns_shown = len(self._game.settlements)
        self._unsaved: str | None = None

    def run(self) -> None:
        game = self._game
        if game.over:
            self._turns_shown -= 1
        runner = Runner(game, self._chance.getrandbits(64), game.turn + MAX_TURNS)
        while True:
            # Saved before it is shown, so that quitting is no way to take back a roll.
            self._save()
            for ended in game.settlements[self._turns_shown :]:
                self._show_settlement(ended)
            if runner.seat is None:
                return
            runner.answer(self._decide(runner.seat))

    def exit_message(self) -> list[str]:
        if self._unsaved:
            return [self._unsaved]
        record = self._words("record", path=self._saved.path)
        return [record, self._words("review" if self._game.over else "saved")]

    def _save(self) -> None:
        try:
            self._saved.save()
            self._unsaved = None
        except OSError as fault:
            self._unsaved = self._words("unsaved", reason=fault)

    def _decide(self, seat: int) -> Move | None:
        game = self._game
        if seat in self._bots:
            if seat == game.tumbler:
                self._screen.show_briefly(self._page(self._cards(), []), _BOT_PAUSE)
            return self._bots[seat].choose(game, seat)
        view = game_view(game)
        if seat == game.tumbler:
            question = tumblers_question(game, self._words, view["choices"])
        elif seat in self._sitting_out or all(
            m.on in view["lost_bets"] for m in game.legal_moves(seat)
        ):
            return None
        else:
            question = gamblers_question(game, self._words, seat)
        answer = self._ask(question, seat)
        if answer == SIT_OUT:
            self._sitting_out.add(seat)
        return answer if isinstance(answer, Move) else None

    def _ask(self, question: Question, seat: int) -> Answer:
        words, panel = self._words, self._cards()
        keys = words("keys")
        if question.fewer_dice:
            keys += words("keys.fewer", example=question.fewer_dice)
        footer = plain(self._unsaved, ALARM) if self._unsaved else plain(keys, FAINT)
        answers: dict[str, Answer | _Aside] = {**question.answers, "h": "hint", "?": "help"}
        while True:
            page = self._page(panel, [*question.lines(), footer])
            answer = self._screen.choose(page, answers, read_answer)
            if answer == "hint":
                panel = hint_lines(self._game, words, seat, question)
            elif answer == "help":
                self._wait_for_enter(player_aid(self._game, words))
            else:
                return answer

    def _show_settlement(self, ended: Settlement) -> None:
        game, words = self._game, self._words
        self._turns_shown += 1
        self._sitting_out.clear()
        lines = [*panels.table(game, words, ended), Text(), narration.ending(game, words, ended)]
        lines += [*narration.payments(game, words, ended), Text()]
        if game.over:
            self._screen.show(lines + narration.verdict(game, words))
        else:
            self._wait_for_enter(lines)

    def _wait_for_enter(self, lines: list[Text]) -> None:
        self._screen.choose([*lines, plain(self._words("go_on"), BRASS)], {"": None})

    def _cards(self) -> list[Text]:
        return panels.cards(self._game, self._words, game_view(self._game)["lost_bets"])

    def _page(self, panel: list[Text], question: list[Text]) -> list[Text]:
        """Lay out one screen. The latest moves fill any lines left above the question."""
        game = self._game
        top = [*panels.table(game, self._words), *panel]
        room = min(HEIGHT - 1 - len(top) - len(question), 4)
        latest = (
            [narration.move_line(game, self._words, move) for move in game.moves[-room:]]
            if room > 0
            else []
        )
        return top + latest + question
