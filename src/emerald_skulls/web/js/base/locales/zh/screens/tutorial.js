/** @type {import("../../../i18n.js").Catalog} */
export default {
  "tutorial.coach": "老疙瘩",
  "tutorial.pupil": "新来的",
  "tutorial.rival": "泥巴",
  "tutorial.begin": "开始学",
  "tutorial.next": "下一步",
  "tutorial.show": "告诉我",
  "tutorial.leave": "退出",

  "tutorial.nudge.move": "别急，小家伙！点发光的那个。",
  "tutorial.nudge.die": "今天不用挑骰子，点发光的按钮就行。",
  "tutorial.nudge.quiz": "这么好的机会可别放过，点一个注！",
  "tutorial.nudge.other_bet": "「{name}」押的是：{wins}。再找找！",

  "tutorial.ending.chicken": "不掷了，拿钱走人",
  "tutorial.ending.gem": "登上宝石格，骰子还有剩",
  "tutorial.ending.run": "骰子全放完，没到宝石格",
  "tutorial.ending.double": "最后一颗正好登上宝石格",
  "tutorial.ending.bust": "一颗也放不了",

  "tutorial.say.ruleset": "哟，生面孔！先说好，学哪套规则？拿不准，就选通行规则。",
  "tutorial.say.welcome": "叫我老疙瘩。齿轮既是钱也是分：齿轮池一空，谁最阔谁赢。",
  "tutorial.say.buy": "你先当掷骰手。每回合先买骰子。你兜里空空，就拿免费的 3 颗吧。",
  "tutorial.say.roll": "瞧见卡牌上我的标记没？我押你不是爆掉就是退缩。别往心里去，掷吧！",
  "tutorial.say.place_skip":
    "每掷一次挑一层，几点就放第几层。这套规则可以跳层，直接把 3 点放到鼻子上。",
  "tutorial.say.place_no_skip": "每掷一次挑一层，几点就放第几层。这套规则不能跳层，得从 1 点放起。",
  "tutorial.say.go_on":
    "现在可以退缩拿钱，也可以接着掷。越往上越值钱，可上去了就不能往下放。继续！",
  "tutorial.say.eyes": "1 点太低，放不了啦，4 点正合适。塞进眼睛里！",
  "tutorial.say.upper_teeth": "只能放原来那层，或者往上一层。4 点够不着，2 点正合适。",
  "tutorial.say.stop": "下一把要是一颗都放不了，就爆掉，啥也没有。这回先退缩，落袋为安。",
  "tutorial.say.chicken_cube": "眼睛给你 2 个齿轮，鼻子给 1 个重掷方块。我押中了，赚 5 个，嘿嘿！",
  "tutorial.say.chicken": "两颗牙，各给你 1 个齿轮。我押中了，赚 5 个，嘿嘿！",

  "tutorial.say.endings": "下注来钱快吧？押的就是别人这回合怎么收场。一共五种结局，各有一个图标。",
  "tutorial.say.signs": "每张卡牌左右各是一个注。圆图标是它押的结局，中了其中一种就行。",
  "tutorial.say.picture":
    "小骷髅上画了骰子，就还得摆成那样。比如左边：只能放在牙齿上。没画就不用管。",
  "tutorial.say.slots":
    "数字是押中能得的齿轮：左边头一个押的得 5，第二个得 3。下注不花钱，押错也不赔。",
  "tutorial.say.bet": "我握着骰子，你就能下注。考考你：哪个注，我爆掉或退缩都算中？找到就点它。",
  "tutorial.say.first":
    "对喽！你抢到了 5，泥巴慢一步，只剩 3。先下手为强！另一个标记先留着，点「过」。",
  "tutorial.say.boast": "看好了，高手是怎么爬的。退缩？我？不可能……",
  "tutorial.say.bust":
    "呸！一颗都放不了，爆掉了。押的是同一个注，你得 5，泥巴得 3。收回标记，该泥巴了。",
  "tutorial.say.wait": "每次掷骰前都能下注。眼下一颗还没放，押了也是瞎猜。先点「过」，看一把再说。",
  "tutorial.say.watch": "两颗都上了牙齿……瞧，没戏的注变暗了。",
  "tutorial.say.bet_teeth":
    "只剩一颗了！掷出 1 点、2 点或骷髅面，就能全放在牙齿上，五五开。哪张图押的是这个？",
  "tutorial.say.bet_late": "好眼力！还有一个标记：哪个注，只要骰子全放完就算中？",
  "tutorial.say.last_die": "就是它。可惜我先占了 2，你只剩 1。要掷了……",
  "tutorial.say.timing": "两注全中！押得早，位置好；押得晚，看得准。什么时候出手，就是本事。",

  "tutorial.say.buy_four": "该你了。有钱就能多买骰子，骰子多，赚得多。买 4 颗。",
  "tutorial.say.buy_five": "该你了。一层层爬到顶，少说得 5 颗骰子。你有钱了，买 5 颗。",
  "tutorial.say.roll_more": "我还押你不行。有本事让我输！",
  "tutorial.say.from_bottom": "4 点再好也没用，每回合都得从第 1 层爬起。",
  "tutorial.say.run_far": "瞧见右边的 2/5 没？骰子没放完，每颗按小的给；全放完，按大的给。继续！",
  "tutorial.say.run": "瞧见眼睛旁的 2/5 没？骰子没放完，每颗给 2；全放完，给 5。就差一颗，继续！",
  "tutorial.say.wild_nose": "骷髅面是万能的，哪层都能放。连同两颗 3 点，一起塞进鼻子。",
  "tutorial.say.wild_teeth": "没有 2 点？不怕，骷髅面是万能的，当几点都行。放到第 2 层。",
  "tutorial.say.climb": "再往上就是鼻子了。继续！",
  "tutorial.say.nose": "留在鼻子上的骰子能换重掷方块，以后花一个，就能加一颗骰子重掷。放上去。",
  "tutorial.say.two_left": "还剩两颗，来个 3 点或 4 点就行。继续！",
  "tutorial.say.cube": "哎哟。好在你有重掷方块！花掉它，加一颗骰子再掷。",
  "tutorial.say.roll_cube": "这回有两颗，总不会再倒霉吧？",
  "tutorial.say.pick": "放不了？还有一招：挖鼻孔。花一个标记，从鼻子里抠回一颗 3 点，再掷一次。",
  "tutorial.say.roll_pick": "真恶心，我喜欢。掷！",
  "tutorial.say.both_eyes": "两颗 4 点，两只眼，正好。放进去！",
  "tutorial.say.gem": "登上宝石格，回合就结束，也只有这样，骷髅面才算钱。冲！",
  "tutorial.say.double": "最后一颗正好上宝石格！这叫双重出局，是最赚的结局。快放！",
  "tutorial.say.won": "齿轮池空了，你最阔，你赢啦。我竟栽在自己灌了铅的骰子上！",

  "tutorial.done": "你出师啦",
  "tutorial.done.house":
    "教学用的是游戏自带的规则。如果牌桌用了村规，以那里的「规则」和「辅助卡」为准。",
  "tutorial.done.hint": "往后骰子可不掺假了。看不懂卡牌上的图，就点「辅助卡」。",
  "tutorial.done.rules": "看完整规则",
};
