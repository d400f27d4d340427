import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { marker } from "../../../parts/board/marker.js";
import { winnings } from "../../../parts/board/tokens.js";
import { hintButton } from "../hint/button.js";
import { choiceRows } from "./choice-buttons.js";
import { countdown } from "./countdown.js";
import { hand } from "./hand.js";
import { isWanted, prompt } from "./prompt.js";

/** @typedef {import("../view-model.js").Outlook} Outlook */

/**
 * Those who watch the tumbler decide should know what is at stake.
 * @param {Outlook} outlook
 */
function stake({ game, choices }) {
  const stop = game.choices.find(({ command }) => command.do === "stop");
  if (!stop || choices.length > 0) return null;
  return h("p", { class: "stake" }, t("table.stop_pays"), winnings(stop));
}

/**
 * Whose move it is, the countdown, the dice in hand and this device's choices.
 * @param {Outlook} outlook
 * @param {import("../input/input-state.js").Controls} [controls] without them, it is only for watching
 */
export function tray(outlook, controls) {
  const { game, hold, clock, mine, nameOf } = outlook;
  const moods = [isWanted(outlook) && "wanted", hold && mine.length > 1 && "sharing"];
  return h(
    "section",
    { class: ["tray", ...moods], "aria-label": t("table.choices") },
    h(
      "div",
      { class: "prompt" },
      game.phase !== "over" && marker(game.tumbler, nameOf(game.tumbler)),
      h("p", null, prompt(outlook)),
      countdown(clock),
      controls && hintButton(outlook, controls),
    ),
    game.hand > 0 && game.phase !== "over" && hand(outlook, controls),
    stake(outlook),
    controls && choiceRows(outlook, controls),
  );
}
