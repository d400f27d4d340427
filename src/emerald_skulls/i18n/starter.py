"""The Chinese comments of the file to start house rules from, by how each English one begins."""

COMMENTS = {
    "House rules for": """\
# 翡翠骰骨的村规。想改哪里就改哪里，然后在大厅里上传，或运行：emerald-skulls rules check 文件名
# 以 # 开头的行是注释。没写的内容沿用 extends 指定的那套规则。要删掉一个大奖、一个注或一张卡，
# 就把它写成 false，比如在 [opposition] 下面写 10 = false，用到它的地方也要一起改。
""",
    "false: a placement": "# 能否跳层。false：放骰子时最多只能比当前层级高一层。\n",
    "The gears in the pot": "# 齿轮池里的齿轮数：写一个数，或写八个数，依次对应 1 到 8 人。\n",
    '"token"': """\
# 平局怎么判。"token"：比单枚面值最大的齿轮。"cubes"：先比方块多少，再看谁最晚开始回合。
""",
    "false: a player's markers": "# false：同一个人的标记不能押在同一边。\n",
    "Four of the betting cards": "# 从下面的下注卡里选四张，按桌上的顺序排列。\n",
    "The six faces": '# 每颗骰子的六个面。"skull" 是骷髅面。\n',
    "The price of": "# 依次是 3 颗、4 颗……骰子的价格。最多能买几颗，盒子里就有几颗。\n",
    "How many dice fit": """\
# 第 1 到 5 层各能放几颗骰子：下牙、上牙、鼻子、眼睛、宝石格。7 表示不限。
""",
    "Each player's betting markers": """\
# markers：每人的下注标记数，掷骰手挖鼻孔也要用它。
# cube_supply：重掷方块的总数。tokens：齿轮的面值。
""",
    "What each scoring die": """\
# 每颗得分的骰子在第 1 到 5 层各带来什么。low：退缩或宝石出局时的齿轮数；
# high：用完或双重出局时的齿轮数；cubes：重掷方块数。
""",
    "`when` says": """\
# when 规定回合必须怎样结束。写出的每一项都要满足：
#   endings   结局，可任选："bust" 爆掉、"chicken" 退缩、"gem" 宝石出局、
#             "run" 用完、"double" 双重出局
#   placed    骷髅板上的骰子总数，其中 numbered 是数字骰，skulls 是骷髅面
#   teeth、nose、eyes、gem   牙齿、鼻子、眼睛、宝石格上的骰子数
#   levels    有骰子的层数
#   picks     本回合挖鼻孔的次数
# 数量可以是一个数，也可以是范围，比如 { min = 2 }（至少 2）或 { min = 1, max = 3 }。
""",
    "A jackpot pays": """\
# 大奖。name 是名字，text 是说明，gears 是奖励的齿轮数。不写 per 就只发一次；写了就按骰子数发：
# "placed" 每颗骰子、"numbered" 每颗数字骰、"skulls" 每个骷髅面。
""",
    "Origin": """\
# 下注卡。left 和 right 是左右两边的注。origin 为 "described" 的依据公开的游戏介绍，
# 未与印刷的规则书核对；为 "ours" 的是本项目自己设计的，不是出版方的。
""",
    "A bet wins": """\
# 各个注。满足 when 的条件，或骷髅板凑成 jackpot 指定的大奖，就算押中。
# pays 里每个数是一个位置，数值是押中后得到的齿轮数。
""",
    "The solo opposition": """\
# 单人模式的对抗卡牌，是本项目自己设计的。take 是抽成，markers 是它押的注：
# "3L" 是桌上第三张卡的左边，"3R" 是右边。
""",
}
