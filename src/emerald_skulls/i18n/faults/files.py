"""Faults in a file's bytes, and in its JSON or TOML."""


def _syntax(english: str, chinese: str) -> tuple[str, str]:
    return (
        "not valid {format} at line {line}, column {column}: " + english,
        "第 {line} 行第 {column} 列不符合 {format} 格式：" + chinese,
    )


TEXTS = {
    # Opening it
    "no_such_file": ("can't be read: No such file or directory", "找不到这个文件"),
    "is_folder": ("can't be read: it is a folder", "这是文件夹，不是文件"),
    "no_permission": ("can't be read: Permission denied", "没有读取这个文件的权限"),
    "unreadable": (
        "can't be read: the system gave error {number}",
        "读不了这个文件，系统的错误码是 {number}",
    ),
    "not_a_record": (
        "this is {kind}, not a game record: choose the .json file that the game saved",
        "这是{kind}，不是对局记录：请选择游戏保存的 .json 文件",
    ),
    "not_a_ruleset": (
        "this is {kind}, not a ruleset: choose a .toml file of house rules",
        "这是{kind}，不是规则文件：请选择写有村规的 .toml 文件",
    ),
    # Its size
    "empty_file": ("the file is empty", "文件是空的"),
    "file_too_large": (
        "the file is too large: the limit is {megabytes} MB",
        "文件太大：最多 {megabytes} MB",
    ),
    "ruleset_too_large": (
        "the file is too large: a ruleset has at most {most:,} characters",
        "文件太大：规则文件最多 {most} 个字符",
    ),
    "line_too_long": (
        "line {line} is too long: the limit is {most:,} characters",
        "第 {line} 行太长：每行最多 {most} 个字符",
    ),
    "too_many_changes": (
        "the file changes too much: the limit is {most:,} bytes as JSON",
        "改动太多：写成 JSON 后最多 {most} 字节",
    ),
    "nested_too_deeply": ("the {format} is nested too deeply", "{format} 里的括号嵌套得太深"),
    "too_many_digits": (
        "the {format} holds a number with too many digits",
        "{format} 里有个数字位数太多",
    ),
    # Its characters
    "cut_off_character": (
        "the file is cut off in the middle of a character",
        "文件不完整：在一个字的中间断掉了",
    ),
    "mixed_encoding": (
        "the file begins as {encoding}, but the rest is not",
        "文件开头是 {encoding} 编码，后面却不是",
    ),
    "unknown_encoding": (
        "the file is not text in UTF-8, UTF-16 or GBK: save it as UTF-8",
        "文件的编码不是 UTF-8、UTF-16 或 GBK：请另存为 UTF-8",
    ),
    "half_character": (
        "the text holds {half}, which is half of a character, such as a cut emoji: delete it",
        "文字里的 {half} 只是半个字符，比如被截断的表情：请删掉它",
    ),
    # Its syntax
    "cut_off": (
        "the file is cut off: the JSON breaks off at line {line}, column {column}",
        "文件不完整：内容在第 {line} 行第 {column} 列断掉了",
    ),
    "conflicting_key": (
        "the key {key} comes twice, with different values",
        "{key} 出现了两次，而且值不一样",
    ),
    "json_for_toml": (
        "this looks like JSON, but a ruleset is TOML, with lines such as: pot = 100",
        "这看起来是 JSON，但规则文件要用 TOML 格式，每行像这样：pot = 100",
    ),
    "code_fence": _syntax(
        "delete the lines of ``` that a chat or a page put around it",
        "请删掉聊天软件或网页加在前后的 ``` 那两行",
    ),
    "unclear_character": _syntax(
        "{character} has no clear meaning here: delete it, or type plain ASCII punctuation",
        "看不出这里的 {character} 是什么意思，请删掉它，或改用英文半角标点",
    ),
    "expected_value": _syntax(
        'a value must come here, such as a number, a [list] or "text in quotes"',
        '这里应该是一个值，比如数字、[列表] 或 "加了引号的文字"',
    ),
    "expected_key": _syntax(
        "a key must come here; a comment begins with #",
        "这里应该是一个英文键名；注释要以 # 开头",
    ),
    "expected_quoted_key": _syntax(
        "a key in double quotes must come here", "这里应该是加了双引号的键名"
    ),
    "expected_sign": _syntax("{sign} is missing", "这里缺少 {sign}"),
    "expected_comma_or": _syntax("a comma or {sign} is missing", "这里缺少逗号或 {sign}"),
    "expected_comma": _syntax("a comma or a closing bracket is missing", "这里缺少逗号或右括号"),
    "json_comment": _syntax("JSON has no comments: delete this one", "JSON 里不能写注释，请删掉它"),
    "trailing_comma": _syntax("delete the comma after the last entry", "请删掉最后一项后面的逗号"),
    "extra_text": _syntax("there is more text after the end", "内容已经结束，后面却还有多余的字"),
    "unclosed_text": _syntax(
        "a text lacks its closing quote, or holds a control character",
        "文字缺少结尾的引号，或含有控制字符",
    ),
    "bad_escape": _syntax("a backslash in a text must be typed twice", "文字里的反斜杠要连写两个"),
    "set_twice": _syntax(
        "this key or table is given twice; keep one", "这个键或表写了两次，请只留一个"
    ),
    "bad_syntax": _syntax("check what is typed here", "请检查这里的写法"),
}
