/** @type {import("../../../i18n.js").Catalog} */
export default {
  "rules.title": "How to play",
  "rules.contents": "Contents",
  "rules.lead":
    "One player, the *tumbler*, rolls dice and climbs the skull. Everyone else, the *gamblers*, bets on how that will end. *Gears* are both money and points: when the pot is empty, the richest goblin wins.",
  "rules.lead.no_markers":
    "Each player in turn is the *tumbler*, who rolls dice and climbs the skull. *Gears* are both money and points: when the pot is empty, the richest goblin wins.",
  "rules.origin.summary":
    "A rule with no mark is from the Chinese rules summary that this version follows.",
  "rules.origin.described":
    "From public descriptions of the game; not checked against the printed rulebook.",
  "rules.origin.ours": "Our own design, where no source gives the content. Not the publisher's.",
  "rules.origin.house":
    "Changed by house rules: the host's own choice, from none of these sources.",

  "rules.setup": "Setting up",
  "rules.setup.first":
    "One to eight play. The first tumbler is drawn at random, or is whoever looks most like a goblin.",
  "rules.setup.start": "Everyone has {markers} betting markers, and starts with nothing else.†",
  "rules.setup.start.one_marker": "Everyone has one betting marker, and starts with nothing else.",
  "rules.setup.start.no_markers": "Everyone starts with nothing, and there are no betting markers.",
  "rules.setup.pot": "The *pot* starts with {pots}.† A table may choose another size.‡",
  "rules.pot.always": ({ gears }) => (gears === 1 ? "1 gear" : `${gears} gears`),
  "rules.pot.first": ({ gears, players }) =>
    `${gears} ${gears === 1 ? "gear" : "gears"} for ${players} ${players === "1" ? "player" : "players"}`,
  "rules.pot.next": "{gears} for {players}",
  "rules.setup.pieces":
    "Four betting cards lie in a row, beside {dice} dice and a supply of {supply} for rerolls.†",
  "rules.setup.pieces.no_cubes": "Four betting cards lie in a row, beside {dice} dice.§",
  "rules.setup.faces": "A die's faces are:†",

  "rules.skull": "The skull",
  "rules.skull.levels":
    "The skull has five *levels*: two rows of teeth, the nose, the eyes and the gem. A die goes on the level of its number.",
  "rules.skull.wild": "A skull face is *wild*, and counts as any number.",
  "rules.skull.room": "There is room for {rooms}.",
  "rules.skull.roomy": "Any other level holds any number.",
  "rules.room": ({ room, place }) => `${room} ${room === 1 ? "die" : "dice"} on ${place}`,
  "rules.rooms": ({ rooms }) => new Intl.ListFormat("en").format(rooms),
  "rules.place.1": "the lower teeth",
  "rules.place.2": "the upper teeth",
  "rules.place.3": "the nose",
  "rules.place.4": "the eyes",
  "rules.place.5": "the gem",
  "rules.skull.floor":
    "The level of your latest placement is the *floor*. You may never place below it.",
  "rules.skull.skip.true":
    "You may skip levels on the way up.† The summary says otherwise but defers to the published game; the literal ruleset keeps to its words.",
  "rules.skull.skip.false":
    "You may not skip a level: start on level 1, and go at most one above the floor.",
  "rules.skull.picture": "The floor is level {floor}, so the levels below it are closed.",
  "rules.skull.pay": "On the right is each die's pay.",
  "rules.skull.rates":
    "{low}/{high} is {gears} if the turn ends with dice left, and {high} if all are placed.†",

  "rules.turn": "A turn",
  "rules.turn.buy":
    "*Buy* your hand of dice, up to {dice}. Three are free, and the price of more goes into the pot.†",
  "rules.turn.buy.one_hand": "*Take* the three dice as your hand. They are free.",
  "rules.turn.hold":
    "*Hold* the dice. The others may bet now, and only now. Every roll has a hold before it.",
  "rules.turn.hold.no_markers": "*Hold* the dice. Every roll has a hold before it.",
  "rules.turn.roll": "*Roll* your whole hand.",
  "rules.turn.place":
    "*Place* one or more dice on one level: its number, skulls, or a mix. You need not place all that match.",
  "rules.turn.place.no_skulls":
    "*Place* one or more dice on the level of their number. You need not place all that match.",
  "rules.turn.bust": "If nothing fits, you *bust*, unless you pay for a reroll.",
  "rules.turn.bust.no_rerolls": "If nothing fits, you *bust*.",
  "rules.turn.choose":
    "*Go on* with the dice that are left, or *stop* and take your pay. You may stop only just after placing.",
  "rules.turn.picture": "If a turn begins with this roll, you could place any one of these:",
  "rules.turn.picture.one_way": "If a turn begins with this roll, only one level is open to it:",

  "rules.rerolls": "Rerolls",
  "rules.rerolls.when":
    "After a roll you may roll again instead of placing, whether or not something fits. A reroll is never free: it needs a cube or a nose pick.†",
  "rules.rerolls.when.no_cubes":
    "After a roll you may roll again instead of placing, whether or not something fits. A reroll needs a nose pick, as these rules pay no cubes.§",
  "rules.rerolls.when.no_picks":
    "After a roll you may roll again instead of placing, whether or not something fits. A reroll needs a cube, as these rules allow no nose pick.§",
  "rules.rerolls.when.no_rerolls":
    "These rules pay no cubes and allow no nose pick, so every roll stands.§",
  "rules.rerolls.cube":
    "*Spend a cube*: it returns to the supply, and one more die joins your hand, unless all {dice} are in play.†",
  "rules.rerolls.cube.one_hand":
    "*Spend a cube*: it returns to the supply, and you roll the same dice again.",
  "rules.rerolls.kept": "You keep the cubes that you win for later turns, until you spend them.†",
  "rules.rerolls.pick":
    "*Pick the nose*: take a die that shows 3 from the nose back into your hand. It costs one of your {markers} markers for the turn. The floor stays where it is.†",
  "rules.rerolls.pick.one_marker":
    "*Pick the nose*: take a die that shows 3 from the nose back into your hand. It costs your marker, so you can do it once a turn. The floor stays where it is.",

  "rules.pay": "Endings and pay",
  "rules.pay.endings":
    "A turn ends when you bust, stop, reach the gem or run out of dice. A bust pays nothing. Otherwise dice pay the high rate if all are placed, and the low rate if some are left.†",
  "rules.pay.skulls": "Skulls score only if you reach the gem.†",
  "rules.pay.cubes":
    "Scoring dice on {cubeLevels} bring cubes, as shown below, while the supply lasts.†",
  "rules.pay.jackpots":
    "Some boards make a *jackpot*, which you may take in place of the whole usual pay, cubes included.†",
  "rules.pay.jackpots.no_cubes":
    "Some boards make a *jackpot*, which you may take in place of the whole usual pay.†",
  "rules.pay.source": "The prices and pay below are all from public descriptions.†",
  "rules.pay.source.house": "The figures below follow the house rules.§",

  "rules.bets": "Betting",
  "rules.bets.place":
    "While the tumbler holds the dice, put a marker on either side of any card. You have {markers} a turn, and can't move one or take it back. They return after every turn.",
  "rules.bets.place.one_marker":
    "While the tumbler holds the dice, put your marker on either side of any card. You can't move it or take it back. It returns after every turn.",
  "rules.bets.place.no_markers":
    "Players have no markers, so they never bet. The cards matter only in a solo game, where the opposition bets.",
  "rules.bets.read":
    "A bet's picture shows what it wins on: the dice that it needs on the little skull, and a sign for each ending that will do. The player aid has the key.",
  "rules.bets.slots":
    "Be quick: the first marker on a side takes its best pay, and a full side takes no more. A bet is free, and a wrong one costs nothing.",
  "rules.bets.slots.no_markers":
    "Markers fill a side's slots in order, and each slot shows its pay.",
  "rules.bets.slots.rising_slots":
    "Markers fill a side's slots in order, each slot shows its pay, and a full side takes no more. A bet is free, and a wrong one costs nothing.",
  "rules.bets.twice.true": "Both your markers may go on one side.",
  "rules.bets.twice.false": "Your markers must go on different sides.",
  "rules.bets.judged": "A bet looks at the skull as the turn ends.",
  "rules.bets.skulls": "Skulls count as dice.",
  "rules.bets.picked": "A die picked from the nose is not counted.",
  "rules.bets.jackpots": "A bet on a jackpot wins whichever pay the tumbler takes.",
  "rules.bets.picture": "A was first and would win {first}; B would win {second}.",
  "rules.bets.picture.one_slot": "A took the only slot, and would win {first}.",
  "rules.bets.gambler.0": "A",
  "rules.bets.gambler.1": "B",

  "rules.end": "Winning",
  "rules.end.order":
    "The pot pays the tumbler first, then the cards in order: left side before right, first slot first.† A payment is cut to what is left. Then the next seat is the tumbler.",
  "rules.end.order.no_markers":
    "The pot pays the tumbler, as far as it can. Then the next seat is the tumbler.",
  "rules.end.over": "When the pot is empty the game is over at once, and *the most gears win*.",
  "rules.end.tie.token":
    "In a tie, whoever holds the highest single token wins. If that ties too, they share the win.",
  "rules.end.tie.token.one_token": "Players who tie share the win, as all tokens are alike.",
  "rules.end.tie.cubes":
    "In a tie, the most cubes win, then whoever began a turn most recently.† If that ties too, they share the win.",
  "rules.end.tie.cubes.no_cubes":
    "In a tie, whoever began a turn most recently wins.† If that ties too, they share the win.",
  "rules.end.tokens":
    "Each payment comes in the fewest tokens, and a purse is never tidied. You buy dice with your smallest tokens first, and get change.‡",
  "rules.end.tokens.one_token": "Every token is worth one gear.",
  "rules.end.picture": "A payment of {count} gears.",

  "rules.solo": "Solo",
  "rules.solo.you": "You are always the tumbler, and never bet.",
  "rules.solo.cards":
    "After you buy, the *opposition* draws one of its {cards} cards‡ and makes the bets on it, as far as slots are free. No card comes again until all have been drawn.",
  "rules.solo.cards.one_opposition_card":
    "After you buy, the *opposition* makes the bets on its only card, as far as slots are free.",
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
