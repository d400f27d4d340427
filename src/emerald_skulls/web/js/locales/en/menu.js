/** @type {import("../../i18n.js").Catalog} */
export default {
  "menu.title": "Table {code}",
  "menu.pause": "Pause the game",
  "menu.resume": "Resume the game",
  "menu.cancel": "Cancel",
  "menu.spectators": "Watching: {count}",
  "menu.stand_in": "Let a bot play this seat for a while",
  "menu.take_back": "Give the seat back",
  "menu.make_host": "Make host",
  "menu.hand_back": "Make a new link",
  "menu.hand_back.warning":
    "Has {name} lost their seat? A new personal link brings them back, and shuts out any device that has the seat now.",
  "menu.remove": "Remove",
  "menu.remove.lobby": "Remove {name} from the table?",
  "menu.remove.playing": "Remove {name}? A bot plays the seat for the rest of the game.",
  "menu.leave": "Leave the table",
  "menu.leave.lobby": "Give up your seat?",
  "menu.leave.playing":
    "If others are playing, a bot takes your seat for good. For a short break, tap your name in this menu and let a bot stand in.",

  "menu.link": "My personal link",
  "menu.link.label": "Personal link",
  "menu.link.yours":
    "Open this link on another device or in another browser to play your seat there. Keep it to yourself: whoever has it plays as you.",
  "menu.link.theirs": "Send this link to {name}, and to nobody else. It opens their seat.",
  "menu.link.copied": "The personal link is copied.",
  "menu.claim": "This link is for {name}",
  "menu.claim.hint": "This browser plays as {name}, and can keep only one of the two seats.",
  "menu.claim.stay": "Stay as {name}",
  "menu.claim.go": "Play as {name}",
  "menu.claim.old": "This personal link no longer works. The host can make you a new one.",
  "menu.claim.table": "Go to the table",
};
