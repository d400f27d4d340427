"""The docs lead somewhere, and the pinned versions install anywhere."""

import re
import tomllib
from urllib.parse import unquote

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.checkout import ROOT, project_files


def docs():
    for path in project_files():
        if path.match("*.md"):
            yield path, (ROOT / path).read_text("utf-8")


@pytest.mark.parametrize("lock", ["requirements-dev.txt", "package-lock.json"])
def test_a_lock_file_works_with_any_mirror(lock):
    assert re.findall(r'"resolved"|index-url|@ https?:', (ROOT / lock).read_text("utf-8")) == []


def prose(markdown):
    return re.sub(r"```.*?```", "", markdown, flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page.read_text("utf-8")), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_in_the_docs_resolves():
    links = [
        (path, link)
        for path, text in docs()
        for link in re.findall(r'(?:\]\(|src=")([^\s)"]+)', prose(text))
        if "://" not in link
    ]
    assert links
    assert [(path, link) for path, link in links if not resolves(link, ROOT / path)] == []


def test_every_dependency_has_a_pin_that_it_admits():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = [
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        *settings["dependency-groups"].values(),
    ]
    pinned = (ROOT / "requirements-dev.txt").read_text("utf-8")
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", pinned, flags=re.MULTILINE))
    for wanted in (Requirement(line) for group in groups for line in group):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin, f"{wanted} has no pin. Run `make pins`."
        assert pin in wanted.specifier
