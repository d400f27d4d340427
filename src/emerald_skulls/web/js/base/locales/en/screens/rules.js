/** @type {import("../../../i18n.js").Catalog} */
export default {
  "rules.title": "How to play",
  "rules.contents": "Contents",
  "rules.lead":
    "One player, the *tumbler*, rolls dice and climbs the skull. Everyone else, the *gamblers*, bets on how that will end. *Gears* are both money and points: when the pot is empty, the richest goblin wins.",
  "rules.origin.summary":
    "A rule with no mark is from the Chinese rules summary that this version follows.",
  "rules.origin.described":
    "From public descriptions of the game; not checked against the printed rulebook.",
  "rules.origin.ours": "Our own design, where no source gives the content. Not the publisher's.",

  "rules.setup": "Setting up",
  "rules.setup.first":
    "One to eight play. The first tumbler is drawn at random, or is whoever looks most like a goblin.",
  "rules.setup.start":
    "Everyone has {markers} betting markers, and starts with no gears and no reroll cubes.†",
  "rules.setup.pot": "The *pot* starts with {pots}.† A table may choose another size.‡",
  "rules.pot.always": "{gears} gears",
  "rules.pot.first": ({ gears, players }) =>
    `${gears} gears for ${players} ${players === "1" ? "player" : "players"}`,
  "rules.pot.next": "{gears} for {players}",
  "rules.setup.pieces":
    "Four betting cards lie in a row, beside a supply of reroll cubes and {dice} dice. A die's faces are:†",

  "rules.skull": "The skull",
  "rules.skull.levels":
    "The skull has five *levels*: two rows of teeth, the nose, the eyes and the gem. A die goes on the level of its number. A skull face is *wild*, and goes on any.",
  "rules.skull.room":
    "The eyes hold {eyes} dice and the gem {gem}. The teeth and the nose hold any number.",
  "rules.skull.floor":
    "The level of your latest placement is the *floor*. You may never place below it.",
  "rules.skull.skip.true":
    "You may skip levels on the way up.† The summary says otherwise but defers to the published game; the literal ruleset keeps to its words.",
  "rules.skull.skip.false":
    "You may not skip a level: start on level 1, and go at most one above the floor.",
  "rules.skull.picture":
    "The floor is level 3, so 1s and 2s no longer fit. On the right is each die's pay: 2/5 is 2 gears if the turn ends with dice left, and 5 if all are placed.†",

  "rules.turn": "A turn",
  "rules.turn.buy":
    "*Buy* your hand of dice. Three are free, and more cost gears, paid into the pot.†",
  "rules.turn.hold":
    "*Hold* the dice. The others may bet now, and only now. Every roll has a hold before it.",
  "rules.turn.roll": "*Roll* your whole hand.",
  "rules.turn.place":
    "*Place* one or more dice on one level: its number, skulls, or a mix. You need not place all that match. If nothing fits and you don't roll again, you *bust*.",
  "rules.turn.choose":
    "*Go on* with the dice that are left, or *stop* and take your pay. You may stop only just after placing.",
  "rules.turn.picture":
    "From this roll you could place the 2s, the 4, or the skull, alone or with either.",

  "rules.rerolls": "Rerolls",
  "rules.rerolls.when":
    "After a roll you may roll again instead of placing, whether or not something fits.†",
  "rules.rerolls.cube":
    "*Spend a cube*: it returns to the supply, and one more die joins your hand, unless all {dice} are in play.†",
  "rules.rerolls.pick":
    "*Pick the nose*: take a 3, not a skull, from the nose back into your hand. It costs one of your {markers} markers for the turn. The floor stays where it is.†",

  "rules.pay": "Endings and pay",
  "rules.pay.endings":
    "A turn ends when you bust, stop, reach the gem or run out of dice. The ending decides whether dice pay the low or the high rate, and whether skulls score.†",
  "rules.pay.nose":
    "Each scoring die on the nose brings a cube instead of gears, while the supply lasts.†",
  "rules.pay.jackpots":
    "Some boards make a *jackpot*, which you may take in place of the whole usual pay, cubes included.† The prices and pay below are all from public descriptions.†",

  "rules.bets": "Betting",
  "rules.bets.place":
    "While the tumbler holds the dice, put a marker on either side of any card. You have {markers} a turn, and can't move one or take it back. They return after every turn.",
  "rules.bets.read":
    "A bet's picture shows what it wins on: the dice that it needs on the little skull, and a sign for each ending that will do. The player aid has the key.",
  "rules.bets.slots":
    "Be quick: the first marker on a side takes its best pay, and a full side takes no more. A bet is free, and a wrong one costs nothing.",
  "rules.bets.twice.true": "Both your markers may go on one side.",
  "rules.bets.twice.false": "Your markers must go on different sides.",
  "rules.bets.judged":
    "A bet looks at the skull as the turn ends. Counts include skulls, and not a picked die. *Safe* means any ending but a bust. A bet named after a jackpot wins whichever pay the tumbler takes.",
  "rules.bets.picture": "A was first and would win {first}; B would win {second}.",
  "rules.bets.gambler.0": "A",
  "rules.bets.gambler.1": "B",

  "rules.end": "Winning",
  "rules.end.order":
    "The pot pays the tumbler first, then the cards in order: left side before right, first slot first.† A payment is cut to what is left. Then the next seat is the tumbler.",
  "rules.end.over": "When the pot is empty the game is over at once, and *the most gears win*.",
  "rules.end.tie.token":
    "In a tie, whoever holds the highest single token wins. If that ties too, they share the win.",
  "rules.end.tie.cubes":
    "In a tie, the most cubes win, then whoever began a turn most recently.† If that ties too, they share the win.",
  "rules.end.tokens":
    "Each payment comes in the fewest tokens, and a purse is never tidied. You buy dice with your smallest tokens first, and get change.‡",
  "rules.end.picture": "A payment of {count} gears.",

  "rules.solo": "Solo",
  "rules.solo.you": "You are always the tumbler, and never bet.",
  "rules.solo.cards":
    "After you buy, the *opposition* draws one of its {cards} cards‡ and makes the bets on it, as far as slots are free. No card comes again until all have been drawn.",
  "rules.solo.take":
    "Its bets are paid like a player's. Then it gets the card's *take*, however your turn ended.",
  "rules.solo.win":
    "End with as many gears as you can. More than the opposition is a win; a tie is not.‡",

  "rules.cards": "All the cards",
  "rules.cards.any": "A table plays with any four different cards, agreed before the game.",
  "rules.set.standard": "Standard",
  "rules.set.standard.heading": "Standard cards",
  "rules.set.jackpots": "Jackpots",
  "rules.set.jackpots.heading": "Advanced: jackpots",
  "rules.set.dice": "Dice",
  "rules.set.dice.heading": "Advanced: dice",
  "rules.set.outcomes": "Outcomes",
  "rules.set.outcomes.heading": "Advanced: outcomes",
  "rules.set.house": "House",
  "rules.set.house.heading": "House cards",
};
