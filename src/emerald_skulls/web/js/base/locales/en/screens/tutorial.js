/** @type {import("../../../i18n.js").Catalog} */
export default {
  "tutorial.coach": "Old Wart",
  "tutorial.pupil": "Rookie",
  "tutorial.next": "Next",
  "tutorial.leave": "Leave",
  "tutorial.nudge.move": "Easy, sprout! Tap the one that glows.",
  "tutorial.nudge.die": "No need to pick dice today. Tap the button that glows.",

  "tutorial.say.welcome":
    "A new face! I'm Old Wart. Gears are money and points: when the pot runs dry, the richest goblin wins.",
  "tutorial.say.buy":
    "You roll first. A turn starts with buying dice. You're broke, so take the free three.",
  "tutorial.say.roll":
    "See my marker below? I bet you'll bust or chicken out. Nothing personal. Roll!",
  "tutorial.say.place":
    "Each roll, pick one level of the skull and place dice with its number. Put your 3 on the nose.",
  "tutorial.say.go_on":
    "Now stop and get paid, or roll what's left. Higher levels pay more, so go on!",
  "tutorial.say.floor": "The catch: you never climb down. From here you need a 3 or better. Roll.",
  "tutorial.say.eyes": "The 1 is too low now, but the 4 fits. Poke it in an eye!",
  "tutorial.say.stop":
    "If your next roll doesn't fit, you bust and get nothing. Let's be wise: stop.",
  "tutorial.say.chicken":
    "You chickened out: 2 gears for the eye, a reroll cube for the nose. And my bet pays 5. Heh! My turn.",
  "tutorial.say.bet":
    "While I hold the dice, you bet. It's free, and the first marker on a side wins most. Bet that I'll flop!",
  "tutorial.say.pass":
    "You get two markers a turn, and can bet before any roll. Save the other: pass.",
  "tutorial.say.boast": "Watch a master. Straight to the eyes! Stop? Me? Never…",
  "tutorial.say.bust":
    "Bah! Nothing fits: bust, and no pay for me. Your bet wins 5 gears, you cheeky thing.",
  "tutorial.say.buy_more": "Now you can afford more dice, and more dice win more. Buy four.",
  "tutorial.say.roll_more": "I'm betting against you again. Prove me wrong!",
  "tutorial.say.wild": "A skull is wild: it fits any level. Stuff it up the nose with both 3s.",
  "tutorial.say.run":
    "Place every die and you run out, which earns the high pay. One to go: go on!",
  "tutorial.say.roll_one": "Anything but a 1 or a 2…",
  "tutorial.say.cube": "Ouch. But you have a cube! Spend it to roll again, with one extra die.",
  "tutorial.say.roll_cube": "Two dice now. What could go wrong?",
  "tutorial.say.pick":
    "Ha! One trick left: pick the nose. It costs a marker, digs a 3 back out, and you roll again.",
  "tutorial.say.roll_pick": "Disgusting. I'm proud of you. Roll!",
  "tutorial.say.both_eyes": "Two 4s, two eyes. In they go!",
  "tutorial.say.gem":
    "A die on the gem ends the turn: you gem out, and only then do skulls score. Go for it!",
  "tutorial.say.roll_last": "Blow on it for luck…",
  "tutorial.say.double":
    "The gem, with your last die! That's a double out: high pay, and skulls score. Place it!",
  "tutorial.say.won": "The pot is empty and you're the richest. Beaten by my own loaded dice!",

  "tutorial.done": "You're one of us now",
  "tutorial.done.hint":
    "From here the dice are honest, and bets run against a short clock. Every button shows what it pays, and the player aid lists the jackpots.",
  "tutorial.done.rules": "Read the full rules",
};
