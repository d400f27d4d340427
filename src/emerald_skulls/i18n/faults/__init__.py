"""What can be wrong with a record or a ruleset. Each key of `TEXTS` is a fault's code."""

from . import files, moves, records, rulesets

TEXTS = files.TEXTS | records.TEXTS | moves.TEXTS | rulesets.TEXTS

PARTS = {
    # Around an explanation
    "place": ("{place}: {text}", "{place}：{text}"),
    "move": ("move {value}: {text}", "第 {value} 步：{text}"),
    "found": ("{text}, not {value}", "{text}，而这里是 {value}"),
    "suggestion": ("{text}; did you mean {value}?", "{text}；是不是想写 {value}？"),
    "value": ("{value}", " {value}"),
    "no_value": ("missing", "空的"),
    # Lists
    "comma": (", ", "、"),
    "semicolon": ("; ", "；"),
    "or": ("{others} or {last}", "{others} 或 {last}"),
    # Files that are chosen by mistake
    "kind.picture": ("a picture", "一张图片"),
    "kind.media": ("a photo, a video or a recording", "照片、视频或录音"),
    "kind.pdf": ("a PDF", "一份 PDF"),
    "kind.office": ("a Word or other office document", "一份 Word 之类的办公文档"),
    "kind.archive": ("an archive", "一个压缩包"),
    "kind.markup": ("a web page or a drawing", "网页或矢量图"),
    "kind.binary": ("a file with no text in it", "一个非文本文件"),
    # In the terminal
    "error": ("error: ", "错误："),
    "count": ("{file} has {count} faults:", "{file} 有 {count} 处错误："),
    "sound": (
        "{file} is sound. It changes nothing in {base}.",
        "{file} 没有问题。它与 {base} 完全相同。",
    ),
    "sound_with_changes": (
        "{file} is sound. It changes {base}:",
        "{file} 没有问题。它在 {base} 的基础上改了：",
    ),
    "shipped": (
        "{text}; the shipped rulesets are {first} and {second}",
        "{text}；自带的规则有 {first} 和 {second}",
    ),
    "other_rules": (
        "{file} holds a game under other rules: leave out --rules to resume it",
        "{file} 里的对局用的是另一套规则：去掉 --rules 就能继续",
    ),
    "guess": (
        "note: the encoding of {file} is a guess: it was read as {guess}; check the names",
        "提示：{file} 的编码是猜的，已按 {guess} 读取，请核对其中的名字",
    ),
}
