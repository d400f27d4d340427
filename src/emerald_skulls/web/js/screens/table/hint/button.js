import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";

/**
 * Offered whenever this device has a choice to make, at a table that allows hints.
 * @param {import("../view-model.js").Outlook} outlook
 * @param {import("../input/input-state.js").Controls} controls
 */
export function hintButton(outlook, controls) {
  const { room, game, choices } = outlook;
  const seat = choices.length > 1 ? game.tumbler : controls.gamblerIn(outlook);
  if (!room.hints?.allowed || seat === undefined) return null;
  const onclick = () => controls.askForHint(seat);
  return h("button", { class: "hint-button", "data-hint": "ask", onclick }, t("hint.ask"));
}
