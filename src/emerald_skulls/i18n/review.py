"""What `emerald-skulls review` prints around the coach's reasons."""

TEXTS = {
    "reviewing": ("Reviewing", "正在复盘"),
    "unfinished": (
        "The game is not over. It is reviewed as far as it goes.",
        "这一局还没结束，只复盘到目前为止。",
    ),
    "costliest": ("The costliest decisions", "代价最大的决定"),
    "flawless": ("No decision cost anything.", "没有任何失误。"),
    "to_win": ("Gears given up to win", "为取胜而放弃的齿轮"),
    "decision": ("Turn {turn}, {name}: {played}", "第 {turn} 回合，{name}：{played}"),
    "better": ("Better: {other}. Cost: {cost} gears.", "更好的是：{other}。代价：{cost} 个齿轮。"),
    "split": ("Luck and skill, in gears", "运气与实力（单位：齿轮）"),
    "in_all": (
        "In all: what a player gained, less what the turns were worth to them as they began.",
        "合计：玩家实际拿到的，比各回合开始时预计的多多少。",
    ),
    "turn": ("Turn {turn}: {name}", "第 {turn} 回合：{name}"),
    "for_the_win": ("for the win", "为取胜"),
    "more": ("--all lists every decision.", "加上 --all 可列出每一个决定。"),
    # The heads of columns
    "head.player": ("Player", "玩家"),
    "head.gears": ("Gears", "齿轮"),
    "head.dice": ("Dice", "骰运"),
    "head.own": ("Own choices", "自己的选择"),
    "head.others": ("Others' choices", "别人的选择"),
    "head.difference": ("In all", "合计"),
    "head.sound": ("Sound choices", "稳妥的选择"),
    "head.worth": ("Worth", "价值"),
    "head.gained": ("Gained", "所得"),
    "head.chose": ("Chose", "实战"),
    "head.cost": ("Cost", "代价"),
    "head.alternative": ("Best alternative", "其他选择中最好的"),
}
