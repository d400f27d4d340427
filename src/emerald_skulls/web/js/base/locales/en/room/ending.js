/** @type {import("../../../i18n.js").Catalog} */
export default {
  "ending.your_go": "● Your go! · {title}",
  "ending.tally": ({ count }) => `Wins after ${count === 1 ? "1 game" : `${count} games`}`,
  "ending.awards": "Awards",
  "ending.awards.coming": "Working out the awards…",
  "ending.awards.none": "No bet or roll earned an award this time.",
  "ending.awards.failed": "The awards could not be fetched. Reload to try again.",
  "ending.award.best_bet": "Best bet",
  "ending.award.best_bet.feat": ({ turn, count }) =>
    `Turn ${turn}: one marker won ${count === 1 ? "1 gear" : `${count} gears`}.`,
  "ending.award.boldest_roll": "Boldest roll",
  "ending.award.boldest_roll.feat":
    "Turn {turn}: rolled on and beat a {count}% risk of no die to place.",
  "ending.award.worst_luck": "Worst luck",
  "ending.award.worst_luck.feat":
    "Turn {turn}: one roll took {count} points off the chance to win.",
  "ending.award.worst_luck.solo": "Turn {turn}: one roll cost about {count} gears.",
  "ending.picture": "Make a picture to share",
  "ending.picture.title": "The result",
  "ending.picture.making": "Painting the picture…",
  "ending.picture.how": "Press and hold the picture to save or send it.",
  "ending.picture.no_qr": "It has no QR code, because other devices can't reach this computer.",
  "ending.picture.share": "Share",
  "ending.picture.download": "Download",
  "ending.picture.daily": "The daily game",
  "ending.picture.tally": "After {count} games: {score}",
  "ending.picture.games": "Game {count} of the evening",
  "ending.picture.wins": ({ count }) => (count === 1 ? "1 win" : `${count} wins`),
  "ending.picture.scan.review": "Scan for the review, roll by roll",
  "ending.picture.scan.daily": "Scan to play the daily game",
  "ending.picture.fan": "An unofficial fan version",
};
