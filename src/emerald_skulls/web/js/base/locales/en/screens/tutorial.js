/** @type {import("../../../i18n.js").Catalog} */
export default {
  "tutorial.coach": "Old Wart",
  "tutorial.pupil": "Rookie",
  "tutorial.rival": "Mudge",
  "tutorial.begin": "Teach me",
  "tutorial.next": "Next",
  "tutorial.show": "Tell me",
  "tutorial.leave": "Leave",

  "tutorial.nudge.move": "Easy, sprout! Tap the one that glows.",
  "tutorial.nudge.die": "No need to pick dice today. Tap the button that glows.",
  "tutorial.nudge.quiz": "Don't pass this one up. Tap a bet!",
  "tutorial.nudge.other_bet": "{name} wins on this: {wins}. Look again!",

  "tutorial.ending.chicken": "Stops, and takes the pay",
  "tutorial.ending.gem": "Reaches the gem, with dice left",
  "tutorial.ending.run": "Places every die, below the gem",
  "tutorial.ending.double": "Puts the last die on the gem",
  "tutorial.ending.bust": "Rolls nothing that fits",

  "tutorial.say.ruleset":
    "A new face! First, which rules shall I teach you? If nobody told you otherwise, take Standard.",
  "tutorial.say.welcome":
    "I'm Old Wart. Gears are money and points: when the pot runs dry, the richest goblin wins.",
  "tutorial.say.buy":
    "You roll first. A turn starts with buying dice. You're broke, so take the free three.",
  "tutorial.say.roll":
    "See my marker on a card? I bet you'll bust or chicken out. Nothing personal. Roll!",
  "tutorial.say.place_skip":
    "Each roll, pick one level and place dice with its number. You may skip levels: put the 3 on the nose.",
  "tutorial.say.place_no_skip":
    "Each roll, place dice on the level with their number. These rules allow no skips: start with the 1.",
  "tutorial.say.go_on":
    "Stop and get paid, or roll the rest. Higher levels pay more, but you never climb down. Go on!",
  "tutorial.say.eyes": "The 1 is too low now, but the 4 fits. Poke it in an eye!",
  "tutorial.say.upper_teeth":
    "Stay on your level or go up just one. The 4 is out of reach, but the 2 fits.",
  "tutorial.say.stop":
    "If your next roll doesn't fit, you bust and get nothing. Let's be wise: stop.",
  "tutorial.say.chicken_cube":
    "You chickened out: 2 gears for the eye, a reroll cube for the nose. And my bet pays 5. Heh!",
  "tutorial.say.chicken": "You chickened out, with a gear for each tooth. And my bet pays 5. Heh!",

  "tutorial.say.endings":
    "Betting pays, see? You bet on how a turn will end. There are five ways, each with its sign.",
  "tutorial.say.signs":
    "Every card holds two bets. The round signs are the endings that win it. Any one of them will do.",
  "tutorial.say.picture":
    "The little skull shows dice that must be there too. Left: on the teeth only. A bare skull asks for none.",
  "tutorial.say.slots":
    "The numbers are the pay: the first marker here wins 5, the next 3. A bet is free, even a wrong one.",
  "tutorial.say.bet":
    "I hold the dice, so bets are open. Find the bet that wins if I bust or chicken out, and tap it.",
  "tutorial.say.first":
    "Right! You took the 5, so slow Mudge gets only 3. First is best. Keep your other marker: pass.",
  "tutorial.say.boast": "Watch a master climb. Stop? Me? Never…",
  "tutorial.say.bust":
    "Bah! Nothing fits: bust. The same bet pays you 5 and Mudge 3. Markers go home, and Mudge is up.",
  "tutorial.say.wait":
    "You can bet before any roll. With no dice down, it's a guess. Pass, and see a roll first.",
  "tutorial.say.watch": "Two dice on the teeth… and bets that can't win any more go dark.",
  "tutorial.say.bet_teeth":
    "One die left: a 1, a 2 or a skull keeps them all on the teeth. Even odds! Find that picture.",
  "tutorial.say.bet_late":
    "Good eye! Now the other marker: find the bet that wins whenever every die gets placed.",
  "tutorial.say.last_die":
    "That's it. But I got there first, so it pays you just 1. Here comes the die…",
  "tutorial.say.timing":
    "Both won! Bet early for the best slot, or wait and know more. Picking the moment is the game.",

  "tutorial.say.buy_four":
    "Your turn. Now you can afford more dice, and more dice win more. Buy four.",
  "tutorial.say.buy_five":
    "Your turn. Five levels take at least five dice, and now you can afford them. Buy five.",
  "tutorial.say.roll_more": "I'm betting against you again. Prove me wrong!",
  "tutorial.say.from_bottom": "Lovely 4s, but every climb starts on level 1.",
  "tutorial.say.run_far":
    "See the two figures, like 2/5? Place every die, and each pays the bigger one. Go on!",
  "tutorial.say.run":
    "See the 2/5 by the eyes? Place every die, and each pays the bigger figure. One to go: go on!",
  "tutorial.say.wild_nose":
    "A skull is wild: it fits any level. Stuff it up the nose with both 3s.",
  "tutorial.say.wild_teeth":
    "No 2, but a skull is wild: it counts as any number. Put it on level 2.",
  "tutorial.say.climb": "The nose is next. Go on!",
  "tutorial.say.nose":
    "A die left on the nose earns a cube. In a later turn, that buys a reroll with an extra die.",
  "tutorial.say.two_left": "Two dice left. Anything but 1s, 2s and 5s… Go on!",
  "tutorial.say.cube": "Ouch. But you have a cube! Spend it to roll again, with one extra die.",
  "tutorial.say.roll_cube": "Two dice now. What could go wrong?",
  "tutorial.say.pick":
    "Nothing fits! One trick left: pick the nose. For a marker, dig a 3 back out and roll again.",
  "tutorial.say.roll_pick": "Disgusting. I'm proud of you. Roll!",
  "tutorial.say.both_eyes": "Two 4s, two eyes. In they go!",
  "tutorial.say.gem": "A die on the gem ends the turn, and only then do skulls score. Go for it!",
  "tutorial.say.double":
    "The gem, with your last die! That's a double out, the best ending of all. Place it!",
  "tutorial.say.won": "The pot is empty and you're the richest. Beaten by my own loaded dice!",

  "tutorial.done": "You're one of us now",
  "tutorial.done.house":
    "This lesson used a ruleset that comes with the game. At a table with house rules, Rules and Aid show that table's own.",
  "tutorial.done.hint":
    "From here the dice are honest. Every button shows what it pays, and the player aid explains every sign on the cards.",
  "tutorial.done.rules": "Read the full rules",
};
