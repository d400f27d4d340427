/** @type {import("../../i18n.js").Catalog} */
export default {
  "app.title": "Emerald Skulls",
  "app.fan":
    "An unofficial fan version of the game by Steven Dast, published by Thunderworks Games.",
  "app.rules": "Rules",
  "app.home": "Back to the home page",
  "app.close": "Close",
  "app.reload": "Reload",
  "app.name": "Your name",
  "app.name.example": "What do the goblins call you?",
  "app.ruleset": "Ruleset",
  "app.ruleset.skip.true": "Levels can be skipped",
  "app.ruleset.skip.false": "One level at a time",
  "app.ruleset.minutes": "about {minutes} minutes",
  "app.ruleset.players": ({ count }) =>
    `Times are for ${count === 1 ? "a solo game" : `a game of ${count} players`}.`,
  "app.download.title": "Download in a browser",
  "app.download.how":
    "This app blocks downloads. Copy the file's link, and paste it into your phone's browser.",
  "app.download.link": "The file's link",
  "app.download.copied": "The file's link is copied.",
  "app.download.seat":
    "Your seat stays here: “Open in browser” doesn't take it along. To play on in the browser, paste your personal link there.",
  "app.failed": "This page did not load",
  "app.failed.hint":
    "Check the connection, then reload. Your seat is kept. The game needs Chrome 90, Safari 15.4 or anything newer.",
  "app.offline": "Reconnecting…",
  "app.offline.hint":
    "The server is out of reach. Your seat is kept, and play goes on once it is back.",
  "app.no_way_in": "The door stays shut",
  "app.seat_lost": "You no longer have a seat at this table.",
  "app.join.invited": "{name} has a seat for you",
  "app.join.first": "You are the first one here",
  "app.join.first.hint": "Take a seat, and you are the host.",
  "app.join.begun": "This game has begun",
  "app.join.players": "At the table: {names}",
  "app.join.sit": "Take a seat",
  "app.join.elsewhere":
    "Already seated in WeChat or another browser? Tap the table's code there, copy “My personal link”, and open it here.",
  "app.join.watch": "Just watch",

  "bot.random": "Random",
  "bot.casual": "Casual",
  "bot.expert": "Expert",
  "bot.veteran": "Veteran",
  "bot.master": "Master",
  "bot.about.random": "Makes any legal move.",
  "bot.about.casual": "Goes by rules of thumb, one roll ahead.",
  "bot.about.expert": "Plays for the most gears, and ignores the scores.",
  "bot.about.veteran": "Plays its dice to win, but buys and bets like Expert.",
  "bot.about.master": "Plays to win; perfectly at two, in a short or full standard game.",
};
