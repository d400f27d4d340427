"""Reads users' files, however their editor saved them: bytes, then text, then JSON or TOML."""

import json
import sys
from pathlib import Path
from typing import Any, Literal

from ..rules.problem import Problem
from ..rules.ruleset.loading import dump_rules, load_rules
from ..rules.ruleset.model import Ruleset
from .encoding import Decoded, as_text
from .errors import BadFile
from .parsing import parse_json, parse_toml
from .signatures import other_kind

__all__ = [
    "BadFile",
    "check_characters",
    "decode",
    "parse_json",
    "parse_rules",
    "parse_toml",
    "read_bytes",
]

MAX_BYTES = 16 * 2**20
MAX_CHANGES_BYTES = 40_000  # House rules must fit into one message of a page.


def read_bytes(path: Path) -> bytes:
    """Read a file, up to one byte past the limit, so that `decode` sees if it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadFile(Problem("no_such_file")) from None
    except IsADirectoryError:
        raise BadFile(Problem("is_folder")) from None
    except PermissionError:  # Windows gives this for a folder too.
        is_folder = sys.platform == "win32" and path.is_dir()
        raise BadFile(Problem("is_folder" if is_folder else "no_permission")) from None
    except OSError as error:
        raise BadFile(Problem("unreadable", number=error.errno)) from None


def decode(data: bytes, wanted: Literal["record", "ruleset"] = "record") -> Decoded:
    """A file's text. `wanted` is what a picture, or the like, is told that it is not."""
    kind = other_kind(data)
    if len(data) > MAX_BYTES and kind in (None, "binary"):
        raise BadFile(Problem("file_too_large", megabytes=MAX_BYTES // 2**20))
    if kind:
        raise BadFile(Problem("not_a_record" if wanted == "record" else "not_a_ruleset", kind=kind))
    return as_text(data)


def check_characters(document: Any) -> None:
    """Refuse parsed JSON with a lone surrogate, which JSON can spell but UTF-8 can't carry."""
    try:
        json.dumps(document, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])[1:-1]
        raise BadFile(Problem("half_character", half=half)) from None
    except RecursionError:
        raise BadFile(Problem("nested_too_deeply", format="JSON")) from None


def parse_rules(text: str) -> Ruleset:
    rules = load_rules(parse_toml(text))
    if len(json.dumps(dump_rules(rules), ensure_ascii=False).encode()) > MAX_CHANGES_BYTES:
        raise BadFile(Problem("too_many_changes", most=MAX_CHANGES_BYTES))
    return rules
