/** @type {import("../../../i18n.js").Catalog} */
export default {
  "history.title": "Solo history",
  "history.new_best": "Your best score yet! See your history",
  "history.empty":
    "Finish a solo game, or one with friends or bots, and it appears here with its result and review.",
  "history.play": "Play a game",
  "history.cards": "cards: {cards}",
  "history.pot": "pot of {pot}",
  "history.played": "Games",
  "history.wins": "Wins",
  "history.accuracy": "Accuracy",
  "history.best": "Best score",
  "history.mean": "Average",
  "history.won": "Games won",
  "history.scores": "Scores",
  "history.score.column": "{date}: a score of {score}",
  "history.par": "The dashed line is par, {par}: what best play averages. Green reaches it.",
  "history.no_par": "These rules have no par. Green beat the opposition.",
  "history.costs": "What mistakes cost",
  "history.cost.column": "{date}: mistakes cost {cost}",
  "history.trend.soon":
    "The gears that your choices gave away, whatever the dice did. Tap a game to see where.",
  "history.trend.down": "Falling.",
  "history.trend.level": "Steady.",
  "history.trend.up": "Rising.",
  "history.trend":
    "Mistakes cost {first} gears a game in your first {count} games, and {latest} in your latest {count}. Tap a game to see where.",
  "history.games": "Every solo game",
  "history.column.date": "Date",
  "history.column.score": "You : them",
  "history.column.gap": "To par",
  "history.column.cost": "Mistakes",
  "history.hinted": "with hints",
  "history.review": "Review",
  "history.unreviewed": "Some games are not reviewed yet. {reason}",
  "history.stood_in.hint":
    "A game in which a bot stood in is left out of the totals and the charts.",
};
