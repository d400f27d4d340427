// The editor's deck of solo opposition cards.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { oppositionCard } from "../../../parts/board/opposition-card.js";
import { button, faultList, numberField, piece, putBack, section } from "../fields.js";

/** @typedef {import("../editing.js").Editing} Editing */

/** @param {Editing} editing */
export function oppositionSection(editing) {
  const { opposition, cards, betting_cards: deck, bets } = editing.document;
  const view = { ...editing.base.view, cards, deck, bets, opposition: Object.values(opposition) };
  const last = view.opposition.length;
  const pieces = view.opposition.map((_, index) => {
    const path = ["opposition", index + 1];
    const sheet = oppositionSheet(editing, index + 1);
    return piece(
      editing,
      { name: path.join("."), paths: [path], sheet, look: "opposition-piece" },
      oppositionCard(view, index + 1),
    );
  });
  const next = editing.shipped(["opposition", last + 1]) ?? opposition[last];
  return section(
    editing,
    { title: t("editor.opposition"), keys: ["opposition"] },
    h("div", { class: "piece-grid" }, pieces),
    h(
      "div",
      { class: "button-row halves" },
      button(t("editor.opposition.remove"), () => editing.set(["opposition", last], undefined), {
        "data-remove": "opposition",
        disabled: last <= 1,
      }),
      button(t("editor.opposition.add"), () => editing.set(["opposition", last + 1], next), {
        "data-add": "opposition",
      }),
    ),
  );
}

/**
 * @param {Editing} editing
 * @param {number} number
 * @returns {import("../editing.js").Sheet}
 */
function oppositionSheet(editing, number) {
  const path = ["opposition", number, "markers"];
  return () => {
    const names = betsBySpot(editing);
    /** @type {string[]} */
    const markers = editing.get(path);
    const offered = Object.entries(names).map(([spot, name]) =>
      button(`+ ${name}`, () => editing.set(path, [...markers, spot]), { "data-spot": spot }),
    );
    const placed = markers.map((spot, index) => {
      const others = markers.filter((_, each) => each !== index);
      return button(`${index + 1}. ${names[spot]} ✕`, () => editing.set(path, others), {
        class: "button brass",
        "aria-label": t("editor.markers.remove", { number: index + 1, name: names[spot] }),
        "data-marker": index + 1,
      });
    });
    const body = [
      numberField(editing, ["opposition", number, "take"], t("table.opposition.takes")),
      h("p", { class: "caption" }, t("editor.markers.add")),
      h("div", { class: "piece-grid" }, offered),
      h("p", { class: "caption" }, t("editor.markers.placed")),
      h("div", { class: "piece-grid" }, placed),
      faultList(editing.problemsAt(path)),
      putBack(editing, path),
    ];
    return { title: t("table.opposition.card", { number }), body };
  };
}

/**
 * The names of the bets on the table, by spots such as "3L".
 * @param {Editing} editing
 * @returns {Record<string, string>}
 */
function betsBySpot({ document: { cards, betting_cards: deck, bets } }) {
  const spots = cards.flatMap((/** @type {string} */ key, /** @type {number} */ place) => [
    [`${place + 1}L`, text(bets[deck[key].left].name)],
    [`${place + 1}R`, text(bets[deck[key].right].name)],
  ]);
  return Object.fromEntries(spots);
}
