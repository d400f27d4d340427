// The log panel beside the game, and the tabs that open the cards, the player aid, the players and
// the log in a dialog.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { playerAid } from "../../parts/board/player-aid.js";
import { settlement } from "../../parts/board/settlement.js";
import { modal } from "../../parts/controls/modal.js";
import { textUnder } from "../../parts/rule-wording.js";
import { cardsInPlay } from "./card-row.js";
import { log } from "./log.js";
import { seats } from "./seats.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */
/** @typedef {import("./input/input-state.js").InputState} InputState */
/** @typedef {import("./input/input-state.js").InfoTab} InfoTab */

/** @type {Record<InfoTab, (model: ViewModel, input: InputState) => import("../../base/dom.js").Child>} */
const INFO_TABS = {
  cards: (model, input) => h("div", { class: "card-reader" }, cardsInPlay(model, input)),
  aid: ({ rules }) => [
    playerAid(rules),
    h("p", { class: "keys muted" }, textUnder(rules, "table.aid.keys")),
  ],
  players: seats,
  log: (model) => [lastTurn(model), log(model)],
};

/** @param {ViewModel} model */
function lastTurn({ game, rules, nameOf }) {
  return game.last_turn && settlement(rules, game.last_turn, nameOf);
}

/**
 * Who got what in the last turn, and the log. A phone has room only for the first, and only while
 * it is news.
 * @param {ViewModel} model
 */
export function logPanel(model) {
  const { game, recent } = model;
  return h(
    "div",
    { class: "log-panel" },
    game.last_turn &&
      h(
        "section",
        { class: ["recap", recent && "recent"], tabindex: 0, "aria-label": t("table.last_turn") },
        h("h2", null, t("table.last_turn")),
        lastTurn(model),
      ),
    h("div", { class: "log-panel-events" }, h("h2", null, t("table.log")), log(model)),
  );
}

/** @param {InputState} input */
export function infoTabs(input) {
  const tabs = /** @type {InfoTab[]} */ (Object.keys(INFO_TABS)).map((infoTab) =>
    h(
      "button",
      { class: "button small", "data-tab": infoTab, onclick: () => input.set({ infoTab }) },
      t(`table.tab.${infoTab}`),
    ),
  );
  return h("div", { class: "info-tabs" }, tabs);
}

/**
 * @param {ViewModel} model
 * @param {InputState} input
 */
export function infoDialog(model, input) {
  const { infoTab } = input;
  if (!infoTab) return null;
  const onclose = () => input.set({ infoTab: null });
  return modal(
    { title: t(`table.${infoTab}`), onclose, wide: infoTab === "aid" || infoTab === "cards" },
    INFO_TABS[infoTab](model, input),
  );
}
