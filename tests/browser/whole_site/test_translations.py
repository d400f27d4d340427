import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import emerald_skulls

SOURCE = Path(emerald_skulls.__file__).parent
LANGUAGES = ("en", "zh")
NAMED_KEY = r'\b(?:t|marked)\(\s*"([^"]+)"'
BUILT_KEY = r"\b(?:t|marked)\(\s*`([^`$]+)"

READ_CATALOG = """async (language) => {
    const catalog = (await import(`./js/base/locales/${language}/index.js`)).default;
    const entries = Object.entries(catalog);
    return Object.fromEntries(entries.map(([key, entry]) => [key, entry.call ? null : entry]));
}"""


@pytest.fixture(scope="module")
def catalogs(chromium, server):
    """By language, each key's text, or None where the entry is a function."""
    with chromium.new_page() as page:
        page.goto(server.url)
        return {language: page.evaluate(READ_CATALOG, language) for language in LANGUAGES}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text or ""))


def last_name(expression):
    return ast.unparse(expression).rpartition(".")[2]


def refusals_raised():
    """Each code that the Python source gives a refusal, with the names of its details."""
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    kinds, found = set(), {"Refused", "IllegalMove"}
    while found:
        kinds |= found
        found = {each.name for each in classes if found & set(map(last_name, each.bases))} - kinds
    return [
        (call.args[0].value, {keyword.arg for keyword in call.keywords})
        for call in nodes
        if isinstance(call, ast.Call) and last_name(call.func) in kinds
        if isinstance(call.args[0], ast.Constant)
    ]


def test_both_languages_have_the_same_keys(catalogs):
    assert catalogs["en"].keys() == catalogs["zh"].keys()


def test_both_languages_fill_in_the_same_figures_and_mark_the_same_origins(catalogs):
    def skeleton(text):
        return placeholders(text), re.findall("[†‡]", text)

    pairs = {key: (english, catalogs["zh"].get(key)) for key, english in catalogs["en"].items()}
    unlike = [key for key, (en, zh) in pairs.items() if en and zh and skeleton(en) != skeleton(zh)]
    assert unlike == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_in_the_python_source_is_translated(catalogs, language):
    codes = {code for code, _ in refusals_raised()}
    assert codes > {"below_floor", "malformed_move", "name_blank", "stale", "no_such_table"}
    assert sorted(code for code in codes if f"refusal.{code}" not in catalogs[language]) == []


def test_a_translated_refusal_asks_only_for_details_that_are_sent(catalogs):
    lacking = [
        code
        for code, details in refusals_raised()
        if placeholders(catalogs["en"].get(f"refusal.{code}")) - details
    ]
    assert lacking == []


def test_every_key_that_a_script_names_exists(catalogs):
    scripts = [path.read_text(encoding="utf-8") for path in (SOURCE / "web").rglob("*.js")]
    named = {key for script in scripts for key in re.findall(NAMED_KEY, script)}
    assert "app.title" in named
    assert named - catalogs["en"].keys() == set()

    stems = {stem for script in scripts for stem in re.findall(BUILT_KEY, script)}
    assert "table.ending." in stems
    assert {stem for stem in stems if not any(k.startswith(stem) for k in catalogs["en"])} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_written_once_and_reaches_the_catalog(catalogs, language):
    files = (SOURCE / "web/js/base/locales" / language).rglob("*.js")
    source = "\n".join(path.read_text(encoding="utf-8") for path in files)
    written = Counter(re.findall(r'^  "([^"]+)":', source, re.MULTILINE))
    assert [key for key, times in written.items() if times > 1] == []
    assert written.keys() == catalogs[language].keys()
