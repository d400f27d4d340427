"""Faults in a ruleset. Each is shown at its field, so none repeats the field's name."""

TEXTS = {
    # The whole
    "rules_not_table": (
        "the rules must be a table, such as {example}",
        "规则必须是一张表，比如 {example}",
    ),
    "rules_not_plain": (
        "the rules may hold only numbers, text, lists and tables",
        "规则里只能有数字、文字、列表和表",
    ),
    "cannot_earn": (
        "a three-dice turn can never earn a gear, so the game might not end",
        "只用三颗骰子的回合永远赚不到齿轮，对局可能无法结束",
    ),
    # Keys and entries
    "missing": ("is missing", "缺少这一项"),
    "unknown_key": ("unknown key", "没有这个键"),
    "nothing_to_remove": ("there is no such entry to remove", "没有这一项，无从删除"),
    "new_entry_lacks": ("is new, and lacks its {key}", "这是新加的一项，还缺少 {key}"),
    "same_entry": (
        "{first} and {second} name the same entry; keep one",
        "{first} 和 {second} 指的是同一项，请只留一个",
    ),
    # One value
    "too_small": ("must be at least {least}", "不能小于 {least}"),
    "too_big": ("must be at most {most}", "不能大于 {most}"),
    "too_few": ("needs at least {least} entries", "至少要有 {least} 项"),
    "too_many": ("takes at most {most} entries", "最多只能有 {most} 项"),
    "empty_text": ("must not be empty", "不能为空"),
    "text_too_long": ("takes at most {most} characters", "最多 {most} 个字符"),
    "not_one_line": (
        "must be one line without control characters",
        "只能写一行，且不能含有控制字符",
    ),
    "bad_name": (
        "must be up to 32 small letters, digits and _, beginning with a letter",
        "只能用小写英文字母、数字和下划线，以字母开头，最多 32 个字符",
    ),
    "bad_card_name": (
        "must be up to 4 capitals and digits, beginning with a capital, such as H1",
        "只能用大写英文字母和数字，以字母开头，最多 4 个字符，比如 H1",
    ),
    "bad_spot": (
        "must be a card from 1 to 4 and a side, L or R, such as 3L",
        "必须是 1 到 4 的卡牌序号加上 L（左）或 R（右），比如 3L",
    ),
    "not_a_choice": ("must be {choices}", "必须是 {choices}"),
    "not_whole": ("must be a whole number", "必须是整数"),
    "not_flag": ("must be true or false", "必须是 true（是）或 false（否）"),
    "not_face": (
        'must be 1, 2, 3, 4, 5 or "skull"',
        '必须是 1、2、3、4、5 或 "skull"（骷髅面）',
    ),
    "not_list": ("must be a list, in [brackets]", "必须是写在 [方括号] 里的列表"),
    "not_table": ("must be a table", "必须是一张表"),
    "not_text": ("must be text, in quotes", "必须是加了引号的文字"),
    "broken_text": ("must be valid unicode, with no half characters", "不能含有残缺的字符"),
    "bad_value": ("must be another value", "必须换一个值"),
    # Values that contradict each other
    "min_above_max": ("min must not be above max", "下限不能大于上限"),
    "when_or_jackpot": (
        "needs either `when` or `jackpot`, and not both",
        "获胜条件（`when`）和大奖（`jackpot`）必须有且只有一个",
    ),
    "first_price": (
        "the first must be 0, since everyone starts without gears",
        "第一个价格必须是 0，因为开局时谁都没有齿轮",
    ),
    "too_much_room": (
        "the skull has two eyes and one gem, so the last two are at most 2 and 1",
        "骷髅只有两只眼睛和一个宝石格，所以眼睛最多放 2 颗，宝石格最多放 1 颗",
    ),
    "bad_tokens": (
        "must start at 1, each a multiple of the one before",
        "面值必须从 1 开始，后一个比前一个大，且是它的整数倍",
    ),
    "opposition_gap": ("number the cards from 1, without a gap", "卡牌要从 1 开始连续编号"),
    "reserved_name": ("that name belongs to the ordinary payout", "这个名称已被普通收益占用"),
    "unknown_jackpot": (
        "there is no jackpot called {name}; choose from {known}",
        "没有叫 {name} 的大奖；可选的有 {known}",
    ),
    "unknown_bet": (
        "there is no bet called {name}; choose from {known}",
        "没有叫 {name} 的注；可选的有 {known}",
    ),
    "unknown_card": (
        "there is no card called {name}; choose from {known}",
        "没有叫 {name} 的下注卡；可选的有 {known}",
    ),
    "repeated_bet": (
        "must be four different cards, with eight different bets",
        "必须是四张不同的下注卡，八个注也不能重复",
    ),
}
