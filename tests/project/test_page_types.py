"""The pages' types are generated from Python's, and are up to date."""

from typing import Literal, NotRequired

import pytest
from typing_extensions import TypedDict

from scripts.page_types import ALIASES, BANNER, CLASSES, FILE, declarations

Size = Literal["small", "large"]


def test_the_pages_types_are_up_to_date():
    assert FILE.read_text("utf-8") == declarations(CLASSES, ALIASES), "Run `make types`."


def test_a_declaration_keeps_tuples_optional_keys_aliases_and_docstrings():
    class Box(TypedDict):
        """Holds dice."""

        corner: tuple[int, str]
        size: NotRequired[Size | None]

    assert declarations([Box], {"Size": Size}).splitlines() == [
        BANNER,
        "",
        "/** Holds dice. */",
        "export interface Box {",
        "  corner: [number, string];",
        "  size?: Size | null;",
        "}",
        "",
        'export type Size = "small" | "large";',
    ]


def test_two_types_of_one_name_are_refused():
    class Box(TypedDict):
        dice: int

    with pytest.raises(ValueError, match="names of their own: Box"):
        declarations([Box], {"Box": int})
