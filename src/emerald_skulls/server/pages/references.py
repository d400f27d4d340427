"""Finds the files that a module or a style sheet refers to.

Patterns do the work of a parser, as the pages' formatter writes every reference in one way.
A reference that they miss costs only time: the browser fetches that file when it gets there.
"""

import posixpath
import re
from collections.abc import Callable, Iterable

STATIC_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)";', re.MULTILINE)
DYNAMIC_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
SHEET_OR_PICTURE = re.compile(r'"((?:css|art)/[^"]+)"')
CSS_URL = re.compile(r'url\("([\w.][^":]*)"\)')


def resolve(path: str, reference: str) -> str:
    """The path, from web/, of what the file at `path` calls `reference`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), reference))


def needed_at_once(path: str, text: str) -> list[str]:
    """A module's static imports, style sheets and pictures, or a style sheet's pictures."""
    if path.endswith(".css"):
        return [resolve(path, url) for url in CSS_URL.findall(text)]
    code = JSDOC.sub("", text)
    imports = [resolve(path, name) for name in STATIC_IMPORT.findall(code)]
    return imports + SHEET_OR_PICTURE.findall(code)


def needed_later(path: str, text: str) -> list[str]:
    """The modules that a module fetches with `import()`."""
    return [resolve(path, name) for name in DYNAMIC_IMPORT.findall(JSDOC.sub("", text))]


def reachable(start: str, references: Callable[[str], Iterable[str]]) -> list[str]:
    """`start` and everything that it leads to, nearest first."""
    found = [start]
    for path in found:
        found += [each for each in dict.fromkeys(references(path)) if each not in found]
    return found
