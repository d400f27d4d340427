/** @type {import("../../../i18n.js").Catalog} */
export default {
  "guide.coach": "Old Wart",
  "guide.pupil": "Rookie",
  "guide.next": "Next",
  "guide.leave": "Leave",
  "guide.nudge.move": "Easy, sprout! Tap the one that glows.",
  "guide.nudge.die": "No need to pick dice today. Tap the button that glows.",

  "guide.say.welcome":
    "A new face! I'm Old Wart. Gears are money and points: when the pot runs dry, the richest goblin wins.",
  "guide.say.buy":
    "You roll first. A turn starts with buying dice. You're broke, so take the free three.",
  "guide.say.roll":
    "See my marker below? I bet you'll bust or chicken out. Nothing personal. Roll!",
  "guide.say.place":
    "Each roll, pick one level of the skull and place dice with its number. Put your 3 on the nose.",
  "guide.say.go_on":
    "Now stop and get paid, or roll what's left. Higher levels pay more, so go on!",
  "guide.say.floor": "The catch: you never climb down. From here you need a 3 or better. Roll.",
  "guide.say.eyes": "The 1 is too low now, but the 4 fits. Poke it in an eye!",
  "guide.say.stop": "If your next roll doesn't fit, you bust and get nothing. Let's be wise: stop.",
  "guide.say.chicken":
    "You chickened out: 2 gears for the eye, a reroll cube for the nose. And my bet pays 5. Heh! My turn.",
  "guide.say.bet":
    "While I hold the dice, you bet. It's free, and the first marker on a side wins most. Bet that I'll flop!",
  "guide.say.pass":
    "You get two markers a turn, and can bet before any roll. Save the other: pass.",
  "guide.say.boast": "Watch a master. Straight to the eyes! Stop? Me? Never…",
  "guide.say.bust":
    "Bah! Nothing fits: bust, and no pay for me. Your bet wins 5 gears, you cheeky thing.",
  "guide.say.buy_more": "Now you can afford more dice, and more dice win more. Buy four.",
  "guide.say.roll_more": "I'm betting against you again. Prove me wrong!",
  "guide.say.wild": "A skull is wild: it fits any level. Stuff it up the nose with both 3s.",
  "guide.say.run": "Place every die and you run out, which earns the high pay. One to go: go on!",
  "guide.say.roll_one": "Anything but a 1 or a 2…",
  "guide.say.cube": "Ouch. But you have a cube! Spend it to roll again, with one extra die.",
  "guide.say.roll_cube": "Two dice now. What could go wrong?",
  "guide.say.pick":
    "Ha! One trick left: pick the nose. It costs a marker, digs a 3 back out, and you roll again.",
  "guide.say.roll_pick": "Disgusting. I'm proud of you. Roll!",
  "guide.say.both_eyes": "Two 4s, two eyes. In they go!",
  "guide.say.gem":
    "A die on the gem ends the turn: you gem out, and only then do skulls score. Go for it!",
  "guide.say.roll_last": "Blow on it for luck…",
  "guide.say.double":
    "The gem, with your last die! That's a double out: high pay, and skulls score. Place it!",
  "guide.say.won": "The pot is empty and you're the richest. Beaten by my own loaded dice!",

  "guide.done": "You're one of us now",
  "guide.done.hint":
    "From here the dice are honest, and bets run against a short clock. Every button shows what it pays, and the player aid lists the jackpots.",
  "guide.done.rules": "Read the full rules",
};
