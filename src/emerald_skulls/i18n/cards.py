"""The pieces of a card's text, for a house rule that gives a condition and no text.

The text becomes part of the loaded ruleset, and rulesets are compared whole. So a change here, or
to a term used here, makes a stored game's rules differ from the file that they came from.
"""

TEXTS = {
    "any_ending": ("any ending", "任何结局"),
    "no_bust": ("no bust", "未爆掉"),
    "or": (" or ", "或"),
    "comma": (", ", "，"),
    "semicolon": ("; ", "；"),
    "count.placed": ("dice {range}", "骰子 {range}"),
    "count.numbered": ("numbered {range}", "数字骰 {range}"),
    "count.skulls": ("skulls {range}", "骷髅面 {range}"),
    "count.teeth": ("teeth {range}", "牙齿 {range}"),
    "count.nose": ("nose {range}", "鼻子 {range}"),
    "count.eyes": ("eyes {range}", "眼睛 {range}"),
    "count.gem": ("gem {range}", "宝石格 {range}"),
    "count.levels": ("levels {range}", "层数 {range}"),
    "count.picks": ("picks {range}", "挖鼻孔 {range}"),
}
