"""Joining files, and working out what each needs."""

import re

import pytest

from emerald_skulls.server.pages.joining import joined
from emerald_skulls.server.pages.references import needed_at_once, needed_later
from emerald_skulls.server.pages.snapshot import Snapshots
from emerald_skulls.server.pages.static_files import WEB

MODULE = """
import {
  one,
  two,
} from "../base/dom.js";
import * as all from "./all.js";
import "./effect.js";
export { three } from "./three.js";
/** @type {import("./types.js").Thing} such as "css/example.css" */
export const title = "./not-a-module.js";
loadStyles("css/a.css");
h("img", { src: "art/a.svg" });
const later = () => import("./later.js");
"""


def test_every_form_of_import_is_found_and_types_are_not():
    assert needed_at_once("js/screens/a.js", MODULE) == [
        "js/base/dom.js",
        "js/screens/all.js",
        "js/screens/effect.js",
        "js/screens/three.js",
        "css/a.css",
        "art/a.svg",
    ]
    assert needed_later("js/screens/a.js", MODULE) == ["js/screens/later.js"]


def test_a_joined_sheet_keeps_its_order_and_its_pictures():
    sheets = {
        "css/all.css": '@import "deep/one.css";\n@import "two.css";\nc {}',
        "css/deep/one.css": 'a { background: url("../../art/a.svg"); fill: url("#glow"); }',
        "css/two.css": '@import "all.css";b { background: url("data:,x"); }',
    }
    assert joined("css/all.css", sheets).splitlines() == [
        'a { background: url("../art/a.svg"); fill: url("#glow"); }',
        'b { background: url("data:,x"); }',
        "c {}",
    ]


def test_a_missing_sheet_is_named():
    with pytest.raises(FileNotFoundError, match=r"css/all\.css imports css/gone\.css"):
        joined("css/all.css", {"css/all.css": '@import "gone.css";'})


def test_a_part_of_a_catalog_that_imports_stays_a_module():
    index = "js/base/locales/en/index.js"
    texts = {
        index: 'import a from "./a.js";',
        "js/base/locales/en/a.js": 'import { b } from "./b.js";\nexport default { b };',
    }
    assert joined(index, texts) == texts[index]


def test_each_of_the_games_sheets_and_languages_takes_one_request():
    files = Snapshots(WEB).refresh().files
    sheets = [path for path in files if path.endswith(".css")]
    assert sheets
    assert [path for path in sheets if re.search(rb"(?m)^@import", files[path])] == []
    for language in ("en", "zh"):
        assert b'from "./' not in files[f"js/base/locales/{language}/index.js"]
