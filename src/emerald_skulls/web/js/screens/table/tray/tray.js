// Lays out the tray in front of the skull, where a player makes their moves.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { marker } from "../../../parts/board/marker.js";
import { winnings } from "../../../parts/board/tokens.js";
import { moreTimeButton } from "../../../parts/session/more-time.js";
import { choiceRows } from "./choice-buttons.js";
import { countdown } from "./countdown.js";
import { hand } from "./hand.js";
import { isAwaited, prompt } from "./prompt.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */

/**
 * Shows those who watch the tumbler what stopping would pay.
 * @param {ViewModel} model
 */
function stake({ game, choices }) {
  const stop = game.choices.find(({ command }) => command.do === "stop");
  if (!stop || choices.length > 0) return null;
  return h("p", { class: "stake" }, t("table.stop_pays"), winnings(stop));
}

/**
 * Whose move it is, the countdown, the dice in hand and this device's choices.
 * @param {ViewModel} model
 * @param {import("../input/input-state.js").InputState} [input] without them, it is only for watching
 */
export function tray(model, input) {
  const { game, hold, clock, mine, nameOf } = model;
  const moods = [isAwaited(model) && "wanted", hold && mine.length > 1 && "sharing"];
  return h(
    "section",
    { class: ["tray", ...moods], "aria-label": t("table.choices") },
    h(
      "div",
      { class: "prompt" },
      game.phase !== "over" && marker(game.tumbler, nameOf(game.tumbler)),
      h("p", null, prompt(model)),
      countdown(clock),
      input && hintButton(model, input),
      input && model.hosting && moreTimeButton(model.room, input.sender.runTable, "hint-button"),
    ),
    game.hand > 0 && game.phase !== "over" && hand(model, input),
    stake(model),
    input && choiceRows(model, input),
  );
}

/**
 * The hint button, shown when this device has a choice to make at a table that allows hints.
 * @param {import("../view-model.js").ViewModel} model
 * @param {import("../input/input-state.js").InputState} input
 */
function hintButton(model, input) {
  const { room, game, choices } = model;
  const seat = choices.length > 1 ? game.tumbler : input.gamblerIn(model);
  if (!room.hints?.allowed || seat === undefined) return null;
  const onclick = () => input.askForHint(seat);
  return h("button", { class: "hint-button", "data-hint": "ask", onclick }, t("hint.ask"));
}
