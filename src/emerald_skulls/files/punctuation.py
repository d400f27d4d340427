"""Rewrites what a Chinese keyboard typed as the ASCII that JSON and TOML need.

Texts in quotes and comments stay as they are. Each character is replaced by exactly one, so a
parser's line and column are those of the user's file. What could mean several things is left for
the parser to stop at.
"""

import re

_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
# A lone quote is left alone: it would turn what follows into a text.
_PLAIN = {wide: plain for wide, plain in _FULL_WIDTH.items() if plain not in "\"'"} | {
    "【": "[",
    "】": "]",
    "\u3000": " ",
    "\xa0": " ",
}
_SEPARATORS = "，、；"
_FULL_STOP = "。"

# A keyboard may give either quote of a pair at either end. With another quote inside, or more
# text right after, it is not clear where the text ends.
_CHINESE_QUOTES = (
    r"""(?P<quoted>(?:[“”＂][^“”＂"\n]*+[“”＂"]|[‘’＇][^‘’＇'"\\\n]*+[‘’＇']|「[^「」"\n]*+」)"""
    r"(?=[^\S\n]*+(?:[\n,，、；。.:：=＝#＃\]］】}｝]|\Z)))"
)
_TEXT = r'"(?:[^"\\\n]|\\.)*+"?'
_TOML_TEXTS = (
    rf'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{{0,5}}|{_TEXT}' + r"|'''[\s\S]*?'{3,5}|'[^'\n]*'?"
)
_SIGN = r"(?P<sign>[\[\]{}]|[^\0-\x7f])"

_JSON_TOKEN = re.compile(f"{_TEXT}|{_CHINESE_QUOTES}|{_SIGN}")
_TOML_TOKEN = re.compile(f"{_TOML_TEXTS}|(?P<comment>[#＃].*)|{_CHINESE_QUOTES}|{_SIGN}")
_END_OF_LINE = re.compile(r"[^\S\n]*+(?:[\n#＃]|\Z)")
_DOT_IN_A_KEY = re.compile(rf"(?<=\w){_FULL_STOP}(?=[A-Za-z])|(?<=[A-Za-z]){_FULL_STOP}(?=\w)")


def plain_json(text: str) -> str:
    return _plain(text, _JSON_TOKEN, _PLAIN)


def plain_toml(text: str) -> str:
    return _plain(text, _TOML_TOKEN, _PLAIN | {"：": "="})


def _plain(text: str, tokens: re.Pattern[str], signs: dict[str, str]) -> str:
    depth = 0

    def replacement(token: re.Match[str]) -> str:
        nonlocal depth
        typed = token[0]
        if token.lastgroup == "comment":
            return f"#{typed[1:]}"
        if token.lastgroup == "quoted":
            return f'"{typed[1:-1]}"'
        if token.lastgroup != "sign":
            return typed
        if typed in _SEPARATORS + _FULL_STOP:
            return _comma_or_full_stop(token, in_brackets=depth > 0)
        sign = signs.get(typed, typed)
        depth += (sign in "[{") - (sign in "]}")
        return sign

    return text if text.isascii() else tokens.sub(replacement, text)


def _comma_or_full_stop(token: re.Match[str], in_brackets: bool) -> str:
    """A comma or a full stop may part a list's entries, end a line, or join a key's parts."""
    if in_brackets and token[0] in _SEPARATORS:
        return ","
    if not in_brackets and _END_OF_LINE.match(token.string, token.end()):
        return " "
    return "." if _DOT_IN_A_KEY.match(token.string, token.start()) else token[0]
