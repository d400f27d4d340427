"""A shipped ruleset as one complete, commented file to start house rules from."""

import re

from ...i18n import starter
from .loading import shipped_text

_COMMENT = re.compile(r"(?:^#.*\n)+", re.MULTILINE)
_HEADING = """\
# House rules for Emerald Skulls. Change what you like, then run: emerald-skulls rules check FILE
# Whatever you leave out comes from the ruleset that this file extends. To remove a jackpot, a bet
# or a card, put `false` in its place, such as `10 = false` under [opposition], and change
# whatever names it.
extends = "{name}"
"""


def complete_file(name: str, language: str = "en") -> str:
    """`standard` has every key and its comment. Another ruleset's lines replace their twins."""
    _, text = shipped_text("standard").split("\n", 1)
    if name != "standard":
        for own in re.finditer(r"^(\w+) = .*$", shipped_text(name), re.MULTILINE):
            twin = re.search(rf"^{own[1]} = .*$", text, re.MULTILINE)
            text = text.replace(twin[0], own[0], 1) if twin else text
    text = _HEADING.format(name=name) + text
    return _COMMENT.sub(_in_chinese, text) if language == "zh" else text


def _in_chinese(comment: re.Match[str]) -> str:
    (start,) = (start for start in starter.COMMENTS if comment[0].startswith(f"# {start}"))
    return starter.COMMENTS[start]
