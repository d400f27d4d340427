/** @type {import("../../i18n.js").Catalog} */
export default {
  "standings.see": "See the standings",
  "standings.title": "Standings",
  "standings.you_win": "You win!",
  "standings.wins": "{name} wins!",
  "standings.share": "{names} share the win!",
  "standings.solo.won": "You beat the opposition!",
  "standings.solo.lost": "The opposition wins",
  "standings.solo.tied": "A tie is not enough: you need more gears than the opposition.",
  "standings.turns": ({ count }) =>
    `The pot ran dry ${count === 1 ? "in the first turn" : `after ${count} turns`}.`,
  "standings.tie.token": "Tied on gears: the highest single token decides.",
  "standings.tie.cubes": "Tied on gears: the most reroll cubes decide.",
  "standings.tie.recent": "Tied on gears and cubes: whoever began a turn most recently wins.",
  "standings.tie.shared": "Tied on gears, and the tie-break could not part them.",
  "standings.rematch": "Rematch",
  "standings.rematch.join": "Go to the rematch",
  "standings.rematch.hint": "The same players and rules. The next seat starts.",
  "standings.record": "Download the record",
  "standings.home": "Home",
};
