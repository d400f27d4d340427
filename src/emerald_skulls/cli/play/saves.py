"""Saves and loads a terminal game, as an ordinary record that also says which seats are bots."""

import json
import os
import time
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from ... import files
from ...bots import LEVELS
from ...rules.errors import BadRecord
from ...rules.game import Game
from ...rules.problem import Problem
from ...rules.record import RecordDict


@dataclass
class SavedGame:
    """A game and its file. `bots` has a level for each bot's seat, and None for each person's."""

    game: Game
    bots: list[str | None]
    path: Path
    resumed: RecordDict | None = None
    """The record that was resumed. What other programs wrote into it is kept."""

    def save(self) -> None:
        """Replace the file in one step, so that it is whole whenever the game is cut short."""
        record = self.game.to_record()
        resumed = self.resumed or record
        earlier = resumed["moves"]
        moves = earlier + record["moves"][len(earlier) :]
        text = json.dumps({**resumed, **record, "moves": moves, "bots": self.bots})
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(f".{self.path.name}.{os.getpid()}")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)


def load(path: Path) -> SavedGame:
    """Open a saved game, or raise `BadRecord` or `IllegalMove`.

    A record with no `bots`, such as an online game's, has a person in every seat.
    """
    record = files.parse_json(files.decode(files.read_bytes(path)).text)
    game = Game.from_record(record)
    bots = record.get("bots", [None] * len(game.players))
    fits = isinstance(bots, list) and len(bots) == len(game.players) and None in bots
    if not fits or any(level not in (None, *LEVELS) for level in bots):
        raise BadRecord(Problem("bad_bots"))
    return SavedGame(game, bots, path, record)


def latest_path() -> Path | None:
    return max(_folder().glob("game-*.json"), default=None)


def new_path() -> Path:
    return _folder() / time.strftime(f"game-%Y%m%d-%H%M%S-{os.getpid()}.json", time.gmtime())


def _folder() -> Path:
    return user_data_path("emerald-skulls", appauthor=False) / "games"
