"""Faults in a game record, apart from its moves, and in the proof of its dice."""

TEXTS = {
    "no_format": (
        'this is not a game record: it lacks "format": "{format}"',
        '这不是对局记录：里面没有 "format": "{format}"',
    ),
    "bad_version": (
        "`version` must be the number {version}, or 2 for a daily game",
        "`version` 必须是数字 {version}，每日挑战则是 2",
    ),
    "no_dice_method": (
        "this record of version 2 names no `dice.method`: it is damaged, or from a newer release",
        "这份第 2 版的记录没有写明 `dice.method`：它已损坏，或来自更新的游戏",
    ),
    "newer_version": (
        "this record is of version {version}, from a newer release: upgrade first",
        "这份记录的格式是第 {version} 版，来自更新的游戏：请先升级",
    ),
    "record_lacks": ("the record has no `{key}`", "记录里缺少 `{key}`"),
    "bad_moves": ("`moves` must be a list", "`moves` 必须是列表"),
    "bad_players": ("`players` must be a list of names", "`players` 必须是玩家名字的列表"),
    "player_count": ("a game has 1 to {most} `players`", "`players` 必须有 1 到 {most} 位玩家"),
    "bad_first_tumbler": (
        "`first_tumbler` must be a seat from 0 to {last}",
        "`first_tumbler` 必须是 0 到 {last} 的座位号",
    ),
    "bad_bots": (
        "`bots` must hold a bot's level or null for each seat, and at least one null",
        "`bots` 里每个座位都要写机器人的等级或 null，而且至少有一个 null",
    ),
    "too_long_to_review": (
        "it has over {most} moves; `emerald-skulls review` takes any length",
        "这一局超过了 {most} 步；用命令 `emerald-skulls review` 可以复盘任意长的对局",
    ),
    "other": ("{message}", "记录有误：{message}"),
    # The proof of the dice
    "no_proof": (
        "the record has no `dice`: only a game played on a server can be verified",
        "记录里没有 `dice`：只有在服务器上玩的对局才能验证",
    ),
    "bad_proof": (
        "`{key}` is missing, or not as the server wrote it",
        "`{key}` 缺失，或已不是服务器写下的样子",
    ),
    "seed_secret": (
        "the seed is secret until the game is over: save the record again then",
        "种子要到对局结束才公开：请到那时重新保存记录",
    ),
    "day_not_over": (
        "the seed of the daily game of {day} is secret until that day is over: "
        "save the record again then",
        "{day} 每日挑战的种子要到当天结束才公开：请到那时重新保存记录",
    ),
    "unknown_dice_method": (
        "the dice method {method} is from a newer release: upgrade first",
        "掷骰算法 {method} 来自更新的游戏：请先升级",
    ),
    "seed_unlike_own": (
        "the seed does not match the record's own commitment",
        "种子与记录里的承诺值不符",
    ),
    "seed_unlike_given": (
        "the seed does not match the commitment given: its own is {actual}",
        "种子与你给出的承诺值不符：它的承诺值是 {actual}",
    ),
    "unfinished": (
        "the record stops before the game is over, so moves are missing",
        "记录在对局结束前就停了，少了后面的步骤",
    ),
    "roll_unlike_seed": (
        "roll {count} (move {number}) does not fit: the record has {has}, "
        "but the seed gives {gives}",
        "第 {count} 次掷骰（第 {number} 步）对不上：记录里是 {has}，种子算出的却是 {gives}",
    ),
    "draw_unlike_seed": (
        "draw {count} (move {number}) does not fit: the record has {has}, "
        "but the seed gives {gives}",
        "第 {count} 次翻牌（第 {number} 步）对不上：记录里是 {has}，种子算出的却是 {gives}",
    ),
}
