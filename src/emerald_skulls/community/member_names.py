"""Tells apart the members of a club whose names look the same."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ..table.lookalikes import forms
from ..table.names import LONGEST_NAME
from .clubs import Member


def distinct_names(members: Iterable[Member]) -> dict[int, str]:
    """A name for each member number, of which no two look alike. Each also fits a table's seat.

    Everyone who shares a name gets their number after it, so nobody can take over a plain name.
    """
    typed = {member.number: member.name for member in members}
    shown, numbered = dict(typed), set[int]()
    # Repeated, since someone may have typed "Ada #2" as their name.
    while clashing := _clashing(shown) - numbered:
        numbered |= clashing
        shown |= {number: _numbered(typed[number], number) for number in clashing}
    return shown


def _clashing(names: Mapping[int, str]) -> set[int]:
    drawn = {number: list(enumerate(forms(name))) for number, name in names.items()}
    uses = Counter(form for each in drawn.values() for form in each)
    return {number for number, each in drawn.items() if any(uses[form] > 1 for form in each)}


def _numbered(name: str, number: int) -> str:
    ending = f" #{number}"
    return name[: LONGEST_NAME - len(ending)].rstrip() + ending
