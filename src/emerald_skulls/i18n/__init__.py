"""The catalogue of everything that Python says in both English and Chinese.

Each module is one topic, and maps keys to an (English, Chinese) pair of `str.format` templates.
A full key starts with its topic, as in "coach.tie". A template names one of the game's terms as
`{term[move.stop]}`. The pages have their own catalogue, which a test holds to the same terms.
"""

from collections.abc import Mapping
from typing import Literal

from . import cards, coach, faults, launch, moves, play, review, season, shown_cards, terms

Language = Literal["en", "zh"]
LANGUAGES: tuple[str, ...] = ("en", "zh")

_TOPICS = {
    "term": terms.TEXTS,
    "move": moves.TEXTS,
    "card": cards.TEXTS,
    "shown_card": shown_cards.TEXTS,
    "coach": coach.TEXTS,
    "review": review.TEXTS,
    "season": season.TEXTS,
    "play": play.TEXTS,
    "launch": launch.TEXTS,
    "fault": faults.TEXTS,
    "fault_part": faults.PARTS,
}

CATALOGUE = {
    f"{topic}.{key}": dict(zip(LANGUAGES, pair, strict=True))
    for topic, texts in _TOPICS.items()
    for key, pair in texts.items()
}
"""Every template, by full key and then by language."""

_TERMS = {
    language: {key: pair[index] for key, pair in terms.TEXTS.items()}
    for index, language in enumerate(LANGUAGES)
}


def translate(language: str, key: str, /, **values: object) -> str:
    """Return a text with its placeholders filled. A value may itself be a dict by language."""
    chosen = {
        name: value[language] if isinstance(value, Mapping) else value
        for name, value in values.items()
    }
    return CATALOGUE[key][language].format(term=_TERMS[language], **chosen)


def capitalised(text: str) -> str:
    """Raise the first letter only. `str.capitalize` would lower the names in the rest."""
    return text[:1].upper() + text[1:]
