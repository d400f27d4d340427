const ORDINALS = ["1st", "2nd", "3rd", "4th"];

/** @type {import("../../../i18n.js").Catalog} */
export default {
  "strategy.title": "Strategy",
  "strategy.buy": "How many dice to buy",
  "strategy.buy.maxim": "Buy {best} dice, or as many as you can afford.",
  "strategy.buy.why":
    "Without a cube, {best} dice bring {worth} gears on average after their price. The three free dice bring {free}. Each cube can add a die, so with {cubes} cubes, {fewer} dice are enough.",
  "strategy.buy.table": "What a turn is worth, in gears, after the price of its dice",

  "strategy.cube": "What a cube is worth",
  "strategy.cube.maxim": "Your first cube is worth about {first} gears.",
  "strategy.cube.why":
    "That is with three turns still to come, when a second cube adds {second}. With one turn to come the first is worth {late}. Spend a cube when the new roll gains you more than that. In your last turn there is nothing to save it for.",
  "strategy.cube.table": "The gears that each cube adds to the turns to come",
  "strategy.cube.nth": ({ nth }) => `${ORDINALS[nth - 1]} cube`,
  "strategy.cube.turns": ({ count }) => (count === 1 ? "1 turn" : `${count} turns`),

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
    "The solver computes these figures exactly, for a tumbler who plays for the most gears on average, with the standard cards, a deep pot and three more turns in which to use cubes. Near the end of a game the score matters too, and people play differently.",
  "strategy.to_odds": "Try a position of your own",
};
