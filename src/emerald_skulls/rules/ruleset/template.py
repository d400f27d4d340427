"""A shipped ruleset as one complete, commented file to start house rules from."""

import re

from .loading import shipped_text

_HEADING = """\
# House rules for Emerald Skulls. Change what you like, then run: emerald-skulls rules check FILE
# Whatever you leave out comes from the ruleset that this file extends. To remove a jackpot, a bet
# or a card, put `false` in its place, such as `10 = false` under [opposition], and change
# whatever names it.
extends = "{name}"
"""


def complete_file(name: str) -> str:
    """`standard` has every key and its comment. Another ruleset's lines replace their twins."""
    _, text = shipped_text("standard").split("\n", 1)
    if name != "standard":
        for own in re.finditer(r"^(\w+) = .*$", shipped_text(name), re.MULTILINE):
            twin = re.search(rf"^{own[1]} = .*$", text, re.MULTILINE)
            text = text.replace(twin[0], own[0], 1) if twin else text
    return _HEADING.format(name=name) + text
