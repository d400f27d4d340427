export default {
  "picture.or": " or ",
  "picture.and": "; ",
  "picture.any_ending": "Any ending",
  "picture.all_but": "Any ending but {ending}",
  "picture.span.none": "{things}: none",
  "picture.span.exactly": "{things}: exactly {min}",
  "picture.span.least": "{things}: {min} or more",
  "picture.span.most": "{things}: {max} or fewer",
  "picture.span.between": "{things}: {min} to {max}",

  "picture.key": "Reading a bet's picture",
  "picture.key.lead":
    "A bet wins if the turn ends in any one of the ways shown, and all the rest is true too. Bare parts of the skull don't matter.",
  "picture.key.example":
    "Chicken out or run out, with no die on the eyes, exactly 1 on the nose, and 2 or more on the teeth (either row).",
  "picture.key.safe": "Any ending but a bust",
  "picture.key.die": "On the skull: exactly this many dice there, of any face",
  "picture.key.more": "That many dice there, or more",
  "picture.key.none": "No die there",
  "picture.key.eyes": "Exactly 1 die on the eyes, left or right",
  "picture.key.nose": "3 or more dice on the nose",
  "picture.key.placed": "3 or fewer dice placed in all",
  "picture.key.skulls": "2 or more skull faces placed",
  "picture.key.numbered": "Exactly 1 numbered die placed",
  "picture.key.levels": "Dice on exactly 2 levels",
  "picture.key.picks": "No nose pick this turn",
};
