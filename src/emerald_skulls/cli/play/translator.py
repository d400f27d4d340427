"""Looks up the terminal game's texts in the language that the player chose."""

from dataclasses import dataclass

from ...i18n import Language, translate
from ...rules.ruleset.cards import Text


@dataclass
class Translator:
    """The game's screens share one, so that the menu can switch the language of them all."""

    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return translate(self.language, f"play.{key}", **values)

    def term(self, key: str) -> str:
        return translate(self.language, f"term.{key}")

    def of(self, text: Text) -> str:
        """Pick the language out of a ruleset's own text, such as a card's name."""
        return text.zh if self.language == "zh" else text.en

    def cubes(self, count: int) -> str:
        return self("cubes.one" if count == 1 else "cubes.many", cubes=count)

    def pay(self, gears: int, cubes: int) -> str:
        return self("pay.gears", gears=gears) + (f" +{self.cubes(cubes)}" if cubes else "")
