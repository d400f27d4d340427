"""The game's terms. The English is in lower case, for use inside a sentence."""

TEXTS = {
    "gears": ("gears", "齿轮"),
    "cube": ("cube", "方块"),
    "cubes": ("cubes", "方块"),
    "pot": ("pot", "齿轮池"),
    "supply": ("supply", "公共供应区"),
    "skull_face": ("skull", "骷髅面"),
    "usual_pay": ("usual pay", "普通收益"),
    "opposition": ("opposition", "对手"),
    "take": ("its take", "抽成"),
    # The levels of the skull
    "level.1": ("teeth 1", "下牙"),
    "level.2": ("teeth 2", "上牙"),
    "level.3": ("nose", "鼻子"),
    "level.4": ("eyes", "眼睛"),
    "level.5": ("gem", "宝石格"),
    # The moves, as on the pages' buttons
    "move.continue": ("go on", "继续"),
    "move.stop": ("stop", "退缩"),
    "move.cube": ("spend a cube", "重掷方块"),
    "move.pick": ("pick the nose", "挖鼻孔"),
    "move.bust": ("bust", "认爆"),
    "move.pass": ("pass", "过"),
    "move.sit_out": ("sit out the turn", "本回合不押"),
    # How a turn ends
    "ending.bust": ("bust", "爆掉"),
    "ending.chicken": ("chicken out", "退缩"),
    "ending.gem": ("gem out", "宝石出局"),
    "ending.run": ("run out", "用完"),
    "ending.double": ("double out", "双重出局"),
    # How strong a bot is
    "bot.random": ("random", "随机"),
    "bot.casual": ("casual", "休闲"),
    "bot.expert": ("expert", "高手"),
    "bot.veteran": ("veteran", "老将"),
    "bot.master": ("master", "大师"),
    "bot.about.random": ("Makes any legal move.", "随便走，合规则就行。"),
    "bot.about.casual": ("Goes by rules of thumb, one roll ahead.", "凭经验走，只想下一掷。"),
    "bot.about.expert": (
        "Plays for the most gears, and ignores the scores.",
        "只求齿轮最多，不看比分。",
    ),
    "bot.about.veteran": (
        "Plays its dice to win, but buys and bets like Expert.",
        "掷骰为赢而走，买骰和下注同高手。",
    ),
    "bot.about.master": (
        "Plays to win; perfectly at two, in a short or full standard game.",
        "只为赢而走；两人标准局（短局或完整）无懈可击。",
    ),
}
