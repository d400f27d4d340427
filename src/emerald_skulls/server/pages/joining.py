"""Joins files that are always fetched together, since HTTP/1.1 fetches only six at a time."""

import posixpath
import re
from collections.abc import Mapping

from .references import CSS_URL, resolve

CSS_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
CATALOG = re.compile(r"js/base/locales/[^/]+/index\.js")
DEFAULT_IMPORT = re.compile(r'^import (\w+) from "(\.[^"]+)";', re.MULTILINE)
IMPORT_OR_EXPORT = re.compile(r"^(import|export default|export)\b", re.MULTILINE)


def joined(path: str, texts: Mapping[str, str]) -> str:
    """A style sheet or a language's catalog with its parts written in, or any other text as is."""
    if path.endswith(".css"):
        return _joined_sheet(path, texts, importers=())
    return _joined_catalog(path, texts) if CATALOG.fullmatch(path) else texts[path]


def _joined_sheet(path: str, texts: Mapping[str, str], importers: tuple[str, ...]) -> str:
    def inline(statement: re.Match[str]) -> str:
        part = resolve(path, statement[1])
        if part in importers:
            return ""
        if part not in texts:
            # Browsers ignore an @import after a rule, and would hide the mistake.
            raise FileNotFoundError(f"{path} imports {part}, which is missing")

        def rebase(url: re.Match[str]) -> str:
            return f'url("{posixpath.relpath(resolve(part, url[1]), posixpath.dirname(path))}")'

        return CSS_URL.sub(rebase, _joined_sheet(part, texts, (*importers, path)))

    return CSS_IMPORT.sub(inline, texts[path])


def _joined_catalog(path: str, texts: Mapping[str, str]) -> str:
    """Each part runs in a function of its own. One that imports, or exports more, stays apart."""

    def inline(statement: re.Match[str]) -> str:
        part = texts.get(resolve(path, statement[2]), "")
        if IMPORT_OR_EXPORT.findall(part) != ["export default"]:
            return statement[0]
        body = IMPORT_OR_EXPORT.sub("const defaultExport =", part)
        return f"const {statement[1]} = (() => {{\n{body}\nreturn defaultExport;\n}})();"

    return DEFAULT_IMPORT.sub(inline, texts[path])
