"""What a person is asked, the answers that they are shown, and what each typed answer means."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, Literal

from rich.text import Text

from ...rules.board import SKULL
from ...rules.game import Game
from ...rules.moves import Move
from ...table.views.game_types import Choice
from .narration import faces_of, payout_name
from .translator import Translator
from .widgets import BRASS, WIDTH, cell, dice, plain

SIT_OUT: Final = "sit_out"
Answer = Move | None | Literal["sit_out"]

_KEYS = {"continue": "g", "stop": "s", "cube": "c", "pick": "p", "bust": "b"}


@dataclass
class Question:
    asked: Text
    options: list[Text] = field(default_factory=list)
    answers: dict[str, Answer] = field(default_factory=dict)
    fewer_dice: str | None = None
    """An example of how to place only some of the dice."""

    def offer(self, key: str, label: Text) -> None:
        self.options.append(plain(f"{key} ", BRASS) + label)

    def lines(self) -> list[Text]:
        """Lay out the question, with its options in two columns."""
        rows = max(-(-len(self.options) // 2), min(len(self.options), 3))
        columns = [self.options[row::rows] for row in range(rows)]
        return [self.asked, *(Text().join(cell(o, WIDTH // 2) for o in row) for row in columns)]

    def key_for(self, move: Move | None) -> str:
        return next(key for key, answer in self.answers.items() if answer == move)


def gamblers_question(game: Game, words: Translator, seat: int) -> Question:
    asked = words("ask.hold", name=game.players[seat], tumbler=game.players[game.tumbler])
    question = Question(plain(f"{asked} ", "bold") + Text("[?]" * game.position.hand, "green"))
    for move in game.legal_moves(seat):
        question.answers[str(game.rules.sides.index(str(move.on)) + 1)] = move
    question.answers |= {"": None, "s": SIT_OUT}
    question.offer("1-8", plain(words("do.bet", markers=game.markers(seat))))
    question.offer(words("enter"), plain(words("do.pass")))
    question.offer("s", plain(words("do.sit_out")))
    return question


def tumblers_question(game: Game, words: Translator, choices: list[Choice]) -> Question:
    """Offer the tumbler's moves. `choices`, from the game's view, say what each costs or pays."""
    asked = plain(words(f"ask.{game.phase}", name=game.players[game.tumbler]) + " ", "bold")
    rolled = sorted(game.faces or (), key=str) if game.phase == "rolled" else []
    question = Question(asked + dice(rolled, " "))
    moves = game.legal_moves(game.tumbler)
    # A level's placements are listed from the fewest dice to the most.
    fullest = {move.level: move for move in moves if move.do == "place"}
    levels = _level_names(words, filter(None, fullest))
    for number, (move, choice) in enumerate(zip(moves, choices, strict=True), start=1):
        if move.do != "place" or move == fullest[move.level]:
            key = _KEYS.get(move.do) or str(move.dice or move.level or number)
            question.answers[key] = move
            question.offer(key, _label(game, words, move, choice, levels))
        if move.do == "place":
            named = "".join("*" if face == SKULL else str(face) for face in faces_of(move))
            question.answers[f"{move.level}:{named}"] = move
            if move != fullest[move.level]:
                question.fewer_dice = f"{move.level}:{named}"
    if len(moves) == 1:
        question.answers[""] = moves[0]
    return question


def read_answer(typed: str) -> str:
    """Normalise a typed answer: `2 *2` and `2:2*` both name a 2 and a skull for level 2."""
    level, _, named = typed.replace(":", " ").strip().partition(" ")
    named = named.replace(" ", "").replace("x", "*")
    return f"{level}:{''.join(sorted(named, reverse=True))}" if named else level


def _level_names(words: Translator, levels: Iterable[int]) -> dict[int, Text]:
    """Name these levels, padded to one width so that the dice after them line up."""
    names = {level: plain(words.term(f"level.{level}") + " ") for level in levels}
    width = max((name.cell_len for name in names.values()), default=0)
    return {level: cell(name, width) for level, name in names.items()}


def _label(
    game: Game, words: Translator, move: Move, choice: Choice, levels: dict[int, Text]
) -> Text:
    if move.level:
        faces = faces_of(move)
        # Five or more dice are shown as a count, to leave room for the pay.
        shown = dice(faces) if len(faces) < 5 else _counted(move)
        comes_to = words("ends" if choice["ending"] else "if_stop", pay=_pay(words, choice))
        return levels[move.level] + shown + plain(f" {comes_to}")
    if move.do == "buy":
        key = {0: "do.free", 1: "do.buy.one"}.get(choice["price"], "do.buy")
        return plain(words(key, price=choice["price"]))
    if choice.get("skip_ban"):
        return plain(f"{words('do.bust')} {words('skip_ban')}")
    if move.payout:
        return plain(f"{payout_name(game, words, move.payout)}: {_pay(words, choice)}")
    pay = _pay(words, choice) if move.do == "stop" else None
    return plain(words(f"do.{move.do}", pay=pay, hand=choice.get("hand", game.position.hand)))


def _pay(words: Translator, choice: Choice) -> str:
    return words.pay(choice["gears"], choice["cubes"])


def _counted(move: Move) -> Text:
    faces = faces_of(move)
    return Text(" ").join(dice([face]) + f"x{faces.count(face)}" for face in dict.fromkeys(faces))
