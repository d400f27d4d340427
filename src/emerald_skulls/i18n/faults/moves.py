"""Why a move is illegal. The part of a key before any dot is the code of its `IllegalMove`."""

TEXTS = {
    "game_over": ("the game is over", "对局已经结束了"),
    "no_such_seat": ("there is no seat {seat}", "没有 {seat} 号座位"),
    "not_tumbler": (
        "only the tumbler, seat {tumbler}, may {do}",
        "只有掷骰手（{tumbler} 号座位）才能做 `{do}`",
    ),
    "wrong_moment": (
        "the tumbler must now {choices}, not {do}",
        "掷骰手此时只能做 {choices}，不能做 `{do}`",
    ),
    # Buying, drawing and rolling
    "no_such_hand": (
        "the tumbler takes {least} to {most} dice",
        "掷骰手只能拿 {least} 到 {most} 颗骰子",
    ),
    "no_such_hand.only": ("the tumbler takes {most} dice", "掷骰手只能拿 {most} 颗骰子"),
    "cannot_afford": (
        "{dice} dice cost {price} gears, and the tumbler has {gears}",
        "{dice} 颗骰子要 {price} 个齿轮，掷骰手只有 {gears} 个",
    ),
    "card_drawn": (
        "card {card} can't come again until all have been drawn",
        "对抗卡牌全部翻完之前，第 {card} 张不会再出现",
    ),
    "no_such_card": ("the opposition cards are 1 to {last}", "对抗卡牌只有 1 到 {last} 号"),
    "wrong_dice_count": (
        "a roll needs {hand} faces, one per die in the hand",
        "骰池里有 {hand} 颗骰子，每颗都要有一个点数",
    ),
    "no_such_face": ("these dice have no face {face}", "骰子上没有 {face} 这一面"),
    # Betting
    "tumbler_cannot_bet": ("the tumbler can't bet", "掷骰手不能下注"),
    "bets_closed": (
        "bets are open only while the tumbler holds the dice",
        "只有掷骰手拿着骰子还没掷时才能下注",
    ),
    "no_such_bet": ("no card on the table has the side {on}", "桌上的下注卡没有 {on} 这一边"),
    "no_marker": ("you have no marker left in this turn", "本回合的下注标记已经用完了"),
    "side_full": ("every slot of {side} is taken", "{side} 的位置已经押满了"),
    "same_bet_twice": ("your markers must go on different sides", "同一个人的标记不能押在同一边"),
    # Placing
    "no_such_level": ("the levels are 1 to 5", "层级只有 1 到 5"),
    "nothing_placed": ("a placement needs at least one die", "至少要放一颗骰子"),
    "below_floor": (
        "level {level} is below the floor, level {floor}",
        "第 {level} 层低于当前层级（第 {floor} 层）",
    ),
    "level_skipped": (
        "levels can't be skipped: the next is level {level}",
        "不能跳层：下一层是第 {level} 层",
    ),
    "dice_not_rolled": (
        "the roll has only {numbered} showing {level} and {skulls} showing a skull",
        "这一掷只有 {numbered} 颗 {level} 点和 {skulls} 颗骷髅面",
    ),
    "no_room": ("level {level} has room for {room} more", "第 {level} 层只剩 {room} 个空位"),
    # Rerolling and ending
    "no_cube": ("the tumbler has no reroll cube", "掷骰手没有重掷方块"),
    "no_marker.pick": (
        "a nose pick costs a marker, and none is left in this turn",
        "挖鼻孔要用一个下注标记，而本回合的已经用完了",
    ),
    "nothing_to_pick": (
        "only a die that shows {face} can be picked from the nose",
        "只能从鼻子上挖 {face} 点的骰子",
    ),
    "can_place": (
        "the tumbler may bust only when nothing can be placed",
        "还有骰子能放，不能认爆",
    ),
    "no_such_payout": (
        "this board doesn't qualify for {payout}",
        "骷髅板上的骰子凑不成 {payout} 这种收益",
    ),
    # Not a move at all
    "malformed_move.stray": (
        "this {do} has a field of another kind of move",
        "这一步是 `{do}`，却带有别的操作才有的字段",
    ),
    "malformed_move.object": (
        "`{field}` must be an object with `seat` and `do`, but is {value}",
        "每一步（`{field}`）都必须是带有 `seat` 和 `do` 的对象，这里却是{value}",
    ),
    "malformed_move.do": (
        "`{field}` must be one of {known}, but is {value}",
        "`{field}` 必须是 {known} 之一，这里却是{value}",
    ),
    "malformed_move.name": (
        "`{field}` must be a name, but is {value}",
        "`{field}` 必须是名称，这里却是{value}",
    ),
    "malformed_move.number": (
        "`{field}` must be a small whole number, but is {value}",
        "`{field}` 必须是不大的整数，这里却是{value}",
    ),
    "malformed_move.faces": (
        '`{field}` must be a list of 1, 2, 3, 4, 5 or "skull", but is {value}',
        '`{field}` 必须是由 1、2、3、4、5 或 "skull" 组成的列表，这里却是{value}',
    ),
}
