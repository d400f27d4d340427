"""Ruleset files as people save them, for the tests of each place that reads one."""

CLEAN = '# 我们的村规\ntitle = "艾达的赌窝"\npot = 90\ncards = ["S1", "S2", "S3", "D4"]\n'
MEANT = {
    "extends": "standard",
    "title": {"en": "艾达的赌窝", "zh": "艾达的赌窝"},
    "pot": 90,
    "cards": ["S1", "S2", "S3", "D4"],
}

READABLE = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "GBK": CLEAN.encode("gbk"),
    "Chinese punctuation": CLEAN.replace('"艾达的赌窝"', "“艾达的赌窝”；")
    .replace(", ", "、")
    .encode(),
    "full-width digits": CLEAN.replace("= 90", "＝ ９０。").encode(),
    "lower-case cards": CLEAN.lower().encode(),
    "a number in quotes": CLEAN.replace("90", '"90"').encode(),
}

REFUSED = {
    "did you mean skip_levels": b"skip_level = false",
    "line 2": "pot = 9\ntitle = “赌窝".encode(),
    "a picture, not a ruleset": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "empty": b"",
    "not valid TOML": CLEAN.encode()[:-9],
    "too large": b"# house rules\n" * 3_000,
    "too long": b"a." * 10_000 + b"a = 1",
    "nested too deeply": b"pot = " + b"[\n" * 5_000,
    "extends: must be standard or literal": b'extends = "standard-2030"',
    "prices: takes at most 5": b"prices = [0, 1, 2, 3, 4, 5]",
    "markers: must be at most 2": b"markers = 9",
    "never earn a gear": b"faces = [3, 3, 3, 3, 3, 3]",
    "control characters": b'title = "\\u001b[2J"',
    "changes too much": "".join(
        f'[bets.b{n}]\nname = "{"骰" * 200}"\nwhen = {{}}\npays = [1]\n' for n in range(32)
    ).encode(),
}
