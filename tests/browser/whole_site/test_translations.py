import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import emerald_skulls
from emerald_skulls.i18n import CATALOGUE, LANGUAGES, translate
from emerald_skulls.rules.ruleset.loading import SHIPPED, shipped_text

SOURCE = Path(emerald_skulls.__file__).parent
NAMED_KEY = r'\b(?:t|marked)\(\s*"([^"]+)"'
BUILT_KEY = r"\b(?:t|marked)\(\s*`([^`$]+)"

READ_CATALOG = """async (language) => {
    const catalog = (await import(`./js/base/locales/${language}/index.js`)).default;
    const entries = Object.entries(catalog);
    return Object.fromEntries(entries.map(([key, entry]) => [key, entry.call ? null : entry]));
}"""

PAGES_KEY = {
    "term.ending.": "table.ending.",
    "term.level.": "table.level.",
    "term.move.": "table.do.",
    "term.bot.": "bot.",
    "term.pot": "table.pot",
    "term.supply": "table.supply",
    "term.skull_face": "table.skull_face",
    "term.usual_pay": "table.standard_payout",
    "play.menu.solo": "home.solo",
    "term.opposition": "table.opposition",
    "term.take": "table.take",
    "play.menu.bots": "home.bots",
    "play.nothing_paid": "table.nobody_paid",
    "review.flawless": "review.flawless",
    "review.for_the_win": "review.grade.to_win",
    "review.head.chose": "review.chose",
    **{f"review.head.{head}": f"review.head.{head}" for head in ("dice", "own", "others")},
}
"""Where the pages keep the same label, by the start of a key in Python's catalogue."""

STRAY_SYNONYMS = {
    "en": {
        "bot": r"computer player|\bAI\b|robot",
        "tumbler": r"\broller|shooter|thrower",
        "gambler": r"bettor|punter",
        "gear": r"\bcoins?\b|\bcogs?\b",
        "pot": r"\bpool\b",
        "cube": r"reroll token",
        "pass": r"no bet (yet|now)|not betting",
        "stop": r"cash out",
    },
    "zh": {
        "机器人": r"(?<!这台)电脑",
        "掷骰手": r"掷骰者|投掷者|庄家",
        "赌徒": r"下注者|赌客",
        "齿轮池": r"奖池|底池",
        "骰池": r"手牌",
        "骷髅面": r"颗骷髅(?!面)|骷髅头|百搭",
        "重掷方块": r"用方块重掷|重投|重骰",
        "下注标记": r"筹码",
        "公共供应区": r"(?<!公共)供应区",
        "对抗卡牌": r"号牌|对手的?卡牌",
        "抽成": r"固定收入|固定抽成",
        "普通收益": r"骰子收益",
        "大奖": r"头奖",
        "退缩": r"收手|停手|(?<!非爆即)怂",
        "没放完、全放完": r"低档|高档",
        "爆掉": r"爆骰|爆牌",
        "过": r"先不押|这次不下注",
    },
}
"""By the game's term, other words for it that no text may use."""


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
        (call.args[0].value.partition(".")[0], {keyword.arg for keyword in call.keywords})
        for call in nodes
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).removesuffix(".of").rpartition(".")[2] in kinds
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_python_and_the_pages_give_one_thing_the_same_label(catalogs, language):
    unlike = {}
    for ours, theirs in PAGES_KEY.items():
        keys = [key for key in CATALOGUE if key.startswith(ours)]
        assert keys, ours
        for key in keys:
            python = translate(language, key)
            pages = catalogs[language][key.replace(ours, theirs)]
            if python.lower() != pages.lower():
                unlike[key] = (python, pages)
    assert unlike == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_uses_a_stray_synonym_for_a_term(catalogs, language):
    texts = [
        *filter(None, catalogs[language].values()),
        *(text[language] for text in CATALOGUE.values()),
        *(line for name in SHIPPED for line in shipped_text(name).splitlines()),
    ]
    strays = [
        (term, text)
        for term, pattern in STRAY_SYNONYMS[language].items()
        for text in texts
        if re.search(pattern, text, re.IGNORECASE)
    ]
    assert strays == []


def test_chinese_counts_dice_and_does_not_list_one_face_twice(chromium, server):
    with chromium.new_page() as page:
        page.goto(server.url)
        said = page.evaluate("""async () => {
            const catalog = (await import("./js/base/locales/zh/index.js")).default;
            return catalog["table.faces"]({ faces: [3, "skull", "skull"] });
        }""")
    assert said == "1 颗 3 点、2 颗骷髅面"
