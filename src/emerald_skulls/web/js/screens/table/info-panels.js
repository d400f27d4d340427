// What there is to read beside the game: the cards in full, the last turn, the log, the purses and the player aid.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { playerAid } from "../../parts/board/player-aid.js";
import { settlement } from "../../parts/board/settlement.js";
import { modal } from "../../parts/controls/modal.js";
import { cardsInPlay } from "./card-row.js";
import { log } from "./log.js";
import { seats } from "./seats.js";

/** @typedef {import("./view-model.js").Outlook} Outlook */
/** @typedef {import("./input/input-state.js").Controls} Controls */
/** @typedef {import("./input/input-state.js").Sheet} Sheet */

/** @type {Record<Sheet, (outlook: Outlook, controls: Controls) => import("../../base/dom.js").Child>} */
const SHEETS = {
  cards: (outlook, controls) => h("div", { class: "card-reader" }, cardsInPlay(outlook, controls)),
  aid: ({ rules }) => [playerAid(rules), h("p", { class: "keys muted" }, t("table.aid.keys"))],
  players: seats,
  log: (outlook) => [lastTurn(outlook), log(outlook)],
};

/** @param {Outlook} outlook */
function lastTurn({ game, rules, nameOf }) {
  return game.last_turn && settlement(rules, game.last_turn, nameOf);
}

/**
 * Who got what in the last turn, and the log. A phone has room only for the first, and only while
 * it is news.
 * @param {Outlook} outlook
 */
export function ledger(outlook) {
  const { game, recent } = outlook;
  return h(
    "div",
    { class: "ledger" },
    game.last_turn &&
      h(
        "section",
        { class: ["recap", recent && "recent"], tabindex: 0, "aria-label": t("table.last_turn") },
        h("h2", null, t("table.last_turn")),
        lastTurn(outlook),
      ),
    h("div", { class: "ledger-log" }, h("h2", null, t("table.log")), log(outlook)),
  );
}

/** @param {Controls} controls */
export function sheetTabs(controls) {
  const tabs = /** @type {Sheet[]} */ (Object.keys(SHEETS)).map((sheet) =>
    h(
      "button",
      { class: "button small", "data-sheet": sheet, onclick: () => controls.set({ sheet }) },
      t(`table.tab.${sheet}`),
    ),
  );
  return h("div", { class: "sheet-tabs" }, tabs);
}

/**
 * @param {Outlook} outlook
 * @param {Controls} controls
 */
export function openSheet(outlook, controls) {
  const { sheet } = controls;
  if (!sheet) return null;
  const onclose = () => controls.set({ sheet: null });
  return modal(
    { title: t(`table.${sheet}`), onclose, wide: sheet === "aid" || sheet === "cards" },
    SHEETS[sheet](outlook, controls),
  );
}
