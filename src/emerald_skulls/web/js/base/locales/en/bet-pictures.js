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
    "A bet wins if the turn ends in any one of the ways shown, and the skull is as drawn. Bare parts of the skull don't matter.",
  "picture.key.example":
    "Run out or double out, with exactly 1 die on the nose and 2 or more on the teeth.",
  "picture.key.safe": "Any ending but a bust",
  "picture.key.die": "Exactly this many dice here, skulls or not",
  "picture.key.more": "Or more",
  "picture.key.none": "No die here",
  "picture.key.placed": "Dice placed in all",
  "picture.key.skulls": "Skulls placed",
  "picture.key.numbered": "Numbered dice placed (not skulls)",
  "picture.key.levels": "Levels with dice on them",
  "picture.key.picks": "Nose picks",
  "picture.key.figures": "3+ is 3 or more, ≤2 is 2 or fewer, =1 is exactly 1, and =0 is none.",
};
