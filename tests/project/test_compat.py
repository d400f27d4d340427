"""The compatibility linter refuses what Chrome 90 or Safari 15.4 lacks, and nothing else."""

import subprocess

from tests.checkout import ROOT

LINTER = ROOT / "scripts/compat/check.js"

TOO_NEW = {
    "array-at.js": "[1, 2].at(-1);",
    "string-at.js": "'ab'.at(-1);",
    "typed-at.js": "new Uint8Array(2).at(-1);",
    "tuple-at.js": "/** @type {[number, string]} */ const pair = [1, 'a']; pair.at(0);",
    "optional.js": "/** @param {number[] | null} dice */ (dice) => dice?.findLast(Boolean);",
    "untyped.js": "JSON.parse('[]').at(-1);",
    "sorted.js": "[2, 1].toSorted();",
    "has-own.js": "Object.hasOwn({}, 'a');",
    "destructured.js": "const { groupBy } = Object;",
    "iterator.js": "new Map().keys().map(String);",
    "clone.js": "structuredClone({});",
    "window-clone.js": "window.structuredClone({});",
    "global-clone.js": "globalThis.structuredClone({});",
    "idle.js": "requestIdleCallback(() => {});",
    "uuid.js": "crypto.randomUUID();",
    "static-api.js": "AbortSignal.timeout(1);",
    "inherited.js": "document.createElement('p').showPopover();",
    "vibrate.js": "navigator.vibrate(1);",
    "intl.js": "Intl.supportedValuesOf('unit');",
    "static-block.js": "class A { static {} }",
    "private-in.js": "class A { #a; has(b) { return #a in b; } }",
    "lookbehind.js": "/(?<=a)b/;",
    "unicode-sets.js": "/a/v;",
    "attributes.js": "import a from './a.json' with { type: 'json' };",
    "has.css": "a:has(b) { color: red; }",
    "nesting.css": "a { & b { color: red; } }",
    "bare-nesting.css": "a { color: red; b { color: red; } }",
    "nested-query.css": "a { @media print { color: red; } }",
    "color-mix.css": "a { color: color-mix(in srgb, red, blue); }",
    "variable.css": "a { --glow: oklch(1 0 0); }",
    "relative.css": "a { color: rgb(from red r g b); }",
    "container.css": "@container (min-width: 1px) { a { color: red; } }",
    "container-type.css": "a { container-type: size; }",
    "container-unit.css": "a { width: 1cqw; }",
    "layer.css": "@layer base { a { color: red; } }",
    "range.css": "@media (width > 1px) { a { color: red; } }",
    "dvh.css": "a { height: 100dvh; }",
    "false-fallback.css": "a { height: 1vh; height: calc(1dvh - var(--bar)); }",
    "translate.css": "a { translate: 1px; }",
    "keyword.css": "a { overflow: clip; }",
    "unprefixed.css": "a { user-select: none; }",
    "trigonometry.css": "a { width: calc(1px * sin(1deg)); }",
}

OLD_ENOUGH = {
    "own-at.js": "const seat = { at: 1 }; seat.at;",
    "modern.js": "class A { #a = 1; b() { this.#a ??= 'a'?.replaceAll('a', 'b'); } }",
    "dialog.js": "document.createElement('dialog').showModal();",
    "excused.js": "// compat: a buzz is a bonus\nnavigator.vibrate?.(1);",
    "modern.css": "a:is(b):focus-visible { aspect-ratio: 1; gap: clamp(1px, 1vw, 2px); }",
    "query.css": "@media (min-width: 1px) { a { inset: 0; } }",
    "fallback.css": "a { height: 100vh; height: 100dvh; }",
    "prefixed.css": "a { -webkit-user-select: none; user-select: none; }",
    "supports.css": "@supports (translate: 1px) { a { translate: 1px; } }",
}


def test_the_linter_refuses_exactly_what_is_too_new(tmp_path):
    for name, code in (TOO_NEW | OLD_ENOUGH).items():
        ending = "\nexport {};" if name.endswith(".js") else ""
        (tmp_path / name).write_text(code + ending)

    run = subprocess.run(["node", LINTER, "."], cwd=tmp_path, capture_output=True, text=True)

    assert (run.returncode, run.stderr) == (1, "")
    *faults, _total = run.stdout.splitlines()
    assert {fault.split(":")[0] for fault in faults} == set(TOO_NEW)
