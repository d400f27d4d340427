// The buttons for what a player may do now.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { gears } from "../../../parts/board/tokens.js";
import { placementsOf } from "../input/placements.js";
import { LABELS } from "./choice-labels.js";
import { whoBets } from "./gambler-picker.js";

/** @typedef {import("../view-model.js").Outlook} Outlook */
/** @typedef {import("../input/input-state.js").Controls} Controls */
/** @typedef {import("../../../net/types.js").Choice} Choice */

/**
 * @param {Outlook} outlook
 * @param {Controls} controls
 * @param {number} seat
 * @param {Choice} choice
 */
function choiceButton(outlook, controls, seat, choice) {
  const { command } = choice;
  const { tone, shortcut, title, pay, note } = LABELS[command.do](choice, outlook);
  const eye = () => command.do === "place" && controls.set({ eyed: choice });
  const lookAway = () => controls.eyed && controls.set({ eyed: null });
  return h(
    "button",
    {
      key: `${command.do}.${shortcut ?? command.payout}`,
      class: ["button answer", tone],
      "data-do": command.do,
      "aria-keyshortcuts": shortcut,
      // Unlike `disabled`, this keeps the focus.
      "aria-disabled": controls.sender.busy,
      onclick: () => controls.sender.answer({ ...command, seat }),
      onpointermove: () => controls.eyed !== choice && eye(),
      onpointerleave: lookAway,
      onkeyup: eye,
      onfocusout: () => queueMicrotask(lookAway),
    },
    h("span", { class: "answer-title" }, title),
    pay && h("span", { class: "answer-pay" }, pay),
    note && h("small", null, note),
  );
}

/**
 * The hands that the tumbler can't afford, so that the whole price list is in sight.
 * @param {Outlook} outlook
 */
function tooDear({ rules, choices }) {
  return rules.prices
    .filter((price) => !choices.some(({ command }) => command.dice === price.dice))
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
 * @param {Outlook} outlook
 * @param {Controls} controls
 */
function tumblerRows(outlook, controls) {
  const { game, hold, choices } = outlook;
  if (choices.length === 0 || hold?.roll_waiting) return [];
  /** @param {Choice} choice */
  const button = (choice) => choiceButton(outlook, controls, game.tumbler, choice);
  const chosen = controls.chosen.map((place) => (game.faces ?? [])[place]);
  const placements = placementsOf(choices, chosen).map(button);
  const others = choices.filter(({ command }) => command.do !== "place").map(button);
  return [placements, game.phase === "buy" ? [...others, ...tooDear(outlook)] : others];
}

/**
 * @param {Outlook} outlook
 * @param {Controls} controls
 */
function gamblerRow(outlook, controls) {
  const { mine, room, hosting, offered } = outlook;
  const commands = [];
  if (room.paused && hosting) commands.push({ do: "resume" });
  // On a shared device the others play on, and the menu gives the seat back.
  if (mine.length === 1 && room.players[mine[0]].stand_in) {
    commands.push({ do: "take_back", player: room.players[mine[0]].id });
  }
  if (commands.length > 0) {
    return commands.map((command) => choiceButton(outlook, controls, mine[0], { command }));
  }
  const seat = mine.find((own) => offered(own, "pass").length > 0);
  if (seat === undefined) return [];
  const actions = room.settings.pace === "together" ? ["pass"] : ["pass", "sit_out"];
  return actions.map((action) =>
    choiceButton(outlook, controls, seat, { command: { do: action } }),
  );
}

/**
 * @param {Outlook} outlook
 * @param {Controls} controls
 */
export function choiceRows(outlook, controls) {
  const rows = [...tumblerRows(outlook, controls), gamblerRow(outlook, controls)]
    .filter((row) => row.length > 0)
    .map((row, index) =>
      h("div", { class: ["choices", index > 0 && "lesser", row.length > 3 && "crowded"] }, row),
    );
  return [whoBets(outlook, controls), rows];
}
