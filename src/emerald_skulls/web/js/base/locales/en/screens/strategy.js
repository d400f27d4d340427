const ORDINALS = ["1st", "2nd", "3rd"];

/** @type {import("../../../i18n.js").Catalog} */
export default {
  "strategy.title": "Strategy",

  "strategy.to_win": "Playing to win",
  "strategy.to_win.about":
    "What perfect play shows, in the solved game of two players under the standard rules and cards. The figures don't hold for the literal rules, or for more players. A point is one percentage point of the chance to win.",

  "strategy.edge": "The first tumbler's edge",
  "strategy.edge.maxim": "Whoever rolls first wins {full} of games.",
  "strategy.edge.why":
    "That is if both play perfectly. In a short game it is {short}. For a fair match, take turns to start.",
  "strategy.edge.table": "The chance to win before the first turn",
  "strategy.edge.first": "First",
  "strategy.edge.second": "Second",
  "strategy.edge.pot": "A pot of {pot}",

  "strategy.cube": "What a cube is worth",
  "strategy.cube.maxim": "At the start, a cube adds {points} points to your chance.",
  "strategy.cube.why":
    "That is as much as {gears} more gears. At {score}:{score} it adds {latePoints} points, as much as {lateGears} gears. The second cube adds less than the first, and the third less again.",
  "strategy.cube.table":
    "The points that each cube adds as your turn starts, by the score. The rival has no cube.",
  "strategy.cube.nth": ({ nth }) => `${ORDINALS[nth - 1]} cube`,
  "strategy.cube.in_gears": "1st, in gears",

  "strategy.win_buy": "When to buy",
  "strategy.win_buy.maxim": "Five dice is the usual buy.",
  "strategy.win_buy.why":
    "What you pay goes into the pot, and {toWin} gears decide the game. Within three gears of that, and with two cubes at most, buy four dice or fewer. With many cubes and few gears, four are usually enough. Seven are for a long shot, when you are well behind and the rival is about to win. Tap a number to see the chances.",
  "strategy.win_buy.table":
    "The best number of dice, by your gears (down) and the rival's (across). The rival has no cube.",
  "strategy.win_buy.cubes": "Your cubes",

  "strategy.marker": "How a marker changes the right move",
  "strategy.marker.maxim": "Before you stop, see who gets paid.",
  "strategy.marker.why":
    "The score is {own}:{rival}, both eyes are full, and you have {dice} left. With no marker out, stop before the rival can bet. But a marker on {side} pays the rival {pays} gears if you stop, and then it is better to go on. Tap a row to open the position.",
  "strategy.marker.table": "Your chance to win",
  "strategy.marker.bare": "No marker",
  "strategy.marker.marked": "A marker on {side}",

  "strategy.timing": "When to bet",
  "strategy.timing.maxim": "Wait while the hand is large. Bet by the last two dice.",
  "strategy.timing.why":
    "In these holds, passing costs nothing against four dice or more. Against two or fewer it costs a lot: {cost} points in the last row. If you do bet before the first roll, take {early}; once a die is on the eyes, {late}. With more gamblers, someone may take the slot while you wait.",
  "strategy.timing.table": "The gambler's chance to win at {score}:{score}, with no cubes held",
  "strategy.timing.bet": "Bet",
  "strategy.timing.side": "Best bet: {side}",
  "strategy.timing.first_of_7": "First roll, 7 dice",
  "strategy.timing.first_of_5": "First roll, 5 dice",
  "strategy.timing.teeth_4": "On the teeth, 4 left",
  "strategy.timing.teeth_3": "On the teeth, 3 left",
  "strategy.timing.nose_2": "On the nose, 2 left",
  "strategy.timing.one_eye_2": "One eye full, 2 left",
  "strategy.timing.both_eyes_1": "Both eyes full, 1 left",

  "strategy.for_gears": "Playing for gears",
  "strategy.buy": "How many dice to buy",
  "strategy.buy.maxim": "For gears alone, buy {best} dice, or as many as you can afford.",
  "strategy.buy.why":
    "Without a cube, {best} dice bring {worth} gears on average after their price. The three free dice bring {free}. Each cube can add a die, so with {cubes} cubes, {fewer} dice are enough.",
  "strategy.buy.table": "What a turn is worth, in gears, after the price of its dice",

  "strategy.stop": "When to stop",
  "strategy.stop.maxim": "Seldom. When in doubt, go on.",
  "strategy.stop.why":
    "For a tumbler who starts without cubes, best play stops in at most {often} of the turns, and never stopping costs at most {cost} gears a turn. With no cube left, always go on from the teeth, and with {hand} or more dice in hand. In a marked cell stopping can be right, but only if it is worth the gears shown or more, cubes included. Tap one for an example.",
  "strategy.stop.table": "The chance that nothing fits in the next roll, by the dice in hand",
  "strategy.stop.teeth": "On level 2",
  "strategy.stop.nose": "On the nose",
  "strategy.stop.one_eye": "One eye full",
  "strategy.stop.both_eyes": "Both eyes full",

  "strategy.bet": "Which bets pay",
  "strategy.bet.maxim": "{small} against {least} dice, {large} against {most}.",
  "strategy.bet.why":
    "Before the first roll, a marker in their first slot is worth {smallWorth} and {largeWorth} gears. {worst} is the poorest bet then. Betting is free and markers come back, so don't end a turn with one unused.",
  "strategy.bet.table":
    "A first slot's worth in gears, and the bet's chance, against a tumbler without cubes",

  "strategy.method":
    "These figures ignore the score and the rivals' markers, so they are a rough guide for any number of players, under either ruleset. They are for a tumbler who wants the most gears on average, with the standard cards, a deep pot and three more turns in which to use cubes.",
  "strategy.to_odds": "Try a position of your own",
};
