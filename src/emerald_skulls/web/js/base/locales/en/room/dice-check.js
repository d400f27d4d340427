/** @type {import("../../../i18n.js").Catalog} */
export default {
  "dice.holds": "✓ The dice check out",
  "dice.partly": "The dice fit the server's seed",
  "dice.fails": "✗ The dice do not check out",
  "dice.retry": "The dice could not be checked. Try again",
  "dice.fit": "Every roll ({rolls}) follows from the server's secret seed.",
  "dice.fit_with_cards":
    "Every roll ({rolls}) and opposition card ({draws}) follows from the server's secret seed.",
  "dice.seen.early": "This browser saw the server commit to that seed before the first roll.",
  "dice.seen.late": "This browser came mid-game, so it can vouch only for the rolls from then on.",
  "dice.seen.never": "This browser came after the end, so it can't tell when the seed was fixed.",
  "dice.ours": "It added randomness of its own, so nobody could pick a lucky seed beforehand.",
  "dice.not_ours": "It added no randomness of its own to this game.",
  "dice.fault.seed": "The server has not revealed the seed that it committed to.",
  "dice.fault.entropy": "The randomness that this browser added was left out.",
  "dice.fault.roll": "Roll {number} does not follow from the seed.",
  "dice.fault.draw": "Opposition draw {number} does not follow from the seed.",
  "dice.fault.seen": "The record differs from the rolls that this browser was shown.",
  "dice.came": "Rolled",
  "dice.due": "Should be",
  "dice.tally":
    "How often each face came, of {dice} dice. The line is the average; one game often strays far.",
  "dice.caveat": "No check can rule this out: whoever runs the server can look at coming rolls.",
  "dice.yourself": "To check without this page, download the record and run:",
};
