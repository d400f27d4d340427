// The buttons for what a player may do now.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { gears } from "../../../parts/board/tokens.js";
import { isPlacement, placementsOf } from "../input/placements.js";
import { labelOf } from "./choice-labels.js";
import { gamblerPicker } from "./gambler-picker.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */
/** @typedef {import("../input/input-state.js").InputState} InputState */
/** @typedef {import("#server").Choice} Choice */

/**
 * @param {ViewModel} model
 * @param {InputState} input
 * @param {number} seat
 * @param {import("./choice-labels.js").Offer} choice
 */
function choiceButton(model, input, seat, choice) {
  const { command } = choice;
  const { tone, shortcut, title, pay, note } = labelOf(choice, model);
  const preview = () => isPlacement(choice) && input.set({ previewed: choice });
  const endPreview = () => input.previewed && input.set({ previewed: null });
  return h(
    "button",
    {
      key: `${command.do}.${command.do === "cash" ? command.payout : shortcut}`,
      class: ["button answer", tone],
      "data-do": command.do,
      "aria-keyshortcuts": shortcut,
      // Unlike `disabled`, this keeps the focus.
      "aria-disabled": input.sender.busy,
      onclick: () => input.sender.answer({ ...command, seat }),
      onpointermove: () => input.previewed !== choice && preview(),
      onpointerleave: endPreview,
      onkeyup: preview,
      onfocusout: () => queueMicrotask(endPreview),
    },
    h("span", { class: "answer-title" }, title),
    pay && h("span", { class: "answer-pay" }, pay),
    note && h("small", null, note),
  );
}

/**
 * Disabled buttons for the hands that the tumbler can't afford, so that every price is in sight.
 * @param {ViewModel} model
 */
function tooDear({ rules, choices }) {
  return rules.prices
    .filter(
      (price) =>
        !choices.some(({ command }) => command.do === "buy" && command.dice === price.dice),
    )
    .map((price) =>
      h(
        "button",
        { class: "button answer", disabled: true, title: t("table.too_dear") },
        h("span", { class: "answer-title" }, t("table.do.buy", { count: price.dice })),
        h("span", { class: "answer-pay" }, gears(price.price, "−")),
      ),
    );
}

/**
 * @param {ViewModel} model
 * @param {InputState} input
 */
function tumblerRows(model, input) {
  const { game, hold, choices } = model;
  if (choices.length === 0 || hold?.roll_waiting || (hold && input.sender.rolling)) return [];
  /** @param {Choice} choice */
  const button = (choice) => choiceButton(model, input, game.tumbler, choice);
  const chosen = input.chosen.map((place) => (game.faces ?? [])[place]);
  const placements = placementsOf(choices, chosen).map(button);
  const others = choices.filter(({ command }) => command.do !== "place").map(button);
  return [placements, game.phase === "buy" ? [...others, ...tooDear(model)] : others];
}

/**
 * @param {ViewModel} model
 * @param {InputState} input
 */
function gamblerRow(model, input) {
  const { mine, room, hosting, offered } = model;
  /** @type {import("../../../net/connection.js").Command[]} */
  const commands = [];
  if (room.paused && hosting) commands.push({ do: "resume" });
  // Offer to take the seat back. A shared device does that in the menu, so the others can play on.
  if (mine.length === 1 && room.players[mine[0]].stand_in) {
    commands.push({ do: "take_back", player: room.players[mine[0]].id });
  }
  if (commands.length > 0) {
    return commands.map((command) => choiceButton(model, input, mine[0], { command }));
  }
  const seat = mine.find((own) => offered(own, "pass").length > 0);
  if (seat === undefined) return [];
  /** @type {("pass" | "sit_out")[]} */
  const actions = room.settings.pace === "together" ? ["pass"] : ["pass", "sit_out"];
  return actions.map((action) => choiceButton(model, input, seat, { command: { do: action } }));
}

/**
 * @param {ViewModel} model
 * @param {InputState} input
 */
export function choiceRows(model, input) {
  const rows = [...tumblerRows(model, input), gamblerRow(model, input)]
    .filter((row) => row.length > 0)
    .map((row, index) =>
      h("div", { class: ["choices", index > 0 && "lesser", row.length > 3 && "crowded"] }, row),
    );
  return [gamblerPicker(model, input), rows];
}
