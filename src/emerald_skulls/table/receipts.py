"""Names each command, so that one which is sent again gets its first answer."""

import json
from collections.abc import Collection
from hashlib import sha256

from .refusal import Refused

LONGEST_STORED_ID = 40
REFUSALS_REMEMBERED = 200
UNCHANGED_REMEMBERED = 3000

Receipt = tuple[str, str | int]
"""Which command an entry came from: its sender's id, and its own."""

Answer = int | Refused
"""The table's `seq` after a command, or the command's refusal."""


def receipt_for(sender: str, command_id: str | int) -> Receipt:
    """A long id is replaced by its hash, so that a sender can't choose the size of an entry."""
    text = json.dumps(command_id)
    if len(text) <= LONGEST_STORED_ID:
        return sender, command_id
    return sender, sha256(text.encode()).hexdigest()[:32]


class UnstoredAnswers:
    """The latest answers to commands that wrote no entry, as they failed or changed nothing."""

    def __init__(self) -> None:
        self._refusals: dict[Receipt, Answer] = {}
        self._unchanged: dict[str, dict[Receipt, Answer]] = {}
        """By sender, so that nobody can push out another's."""

    def get(self, receipt: Receipt) -> Answer | None:
        return self._refusals.get(receipt) or self._unchanged.get(receipt[0], {}).get(receipt)

    def add(self, receipt: Receipt, answer: Answer, seated: Collection[str]) -> None:
        if isinstance(answer, Refused):
            kept, most = self._refusals, REFUSALS_REMEMBERED
            answer = answer.with_traceback(None)
        else:
            self._unchanged = {player: self._unchanged.get(player, {}) for player in seated}
            kept, most = self._unchanged[receipt[0]], UNCHANGED_REMEMBERED
        kept[receipt] = answer
        if len(kept) > most:
            del kept[next(iter(kept))]
