// The editor's betting cards: the four on the table, and the rest of the deck.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { freeNumber } from "../documents.js";
import { button, piece, section } from "../fields.js";
import { cardSheet, drawnSide, placeOnTable, SIDES } from "./card-sheet.js";

/** @typedef {import("../editing.js").Editing} Editing */

/** @param {Editing} editing */
export function cardsSection(editing) {
  /** @type {string[]} */
  const onTable = editing.document.cards;
  const places = onTable.map((key, place) =>
    h(
      "div",
      { class: ["table-place", editing.isChanged(["cards", place]) && "changed"] },
      h("span", { class: "caption" }, t("editor.place", { place: place + 1 })),
      button(t("editor.swap"), () => editing.open(swapSheet(editing, place)), {
        class: "button small",
        "data-swap": place + 1,
      }),
      editableCard(editing, key),
    ),
  );
  const others = Object.keys(editing.document.betting_cards).filter(
    (key) => !onTable.includes(key),
  );
  const own = others.filter((key) => !editing.shipped(["betting_cards", key]));
  const shipped = others.filter((key) => !own.includes(key));
  /** @param {string[]} keys */
  const spread = (keys) =>
    h(
      "div",
      { class: "card-spread" },
      keys.map((key) => editableCard(editing, key)),
    );
  // A file may have removed a card that the shipped rules lay on the table.
  const canRestore = editing.base.view.cards.every((key) => editing.get(["betting_cards", key]));
  const restores = canRestore ? ["cards"] : [];
  return section(
    editing,
    { title: t("editor.cards"), keys: ["cards", "bets", "betting_cards"], restores },
    h("div", { class: "card-spread" }, places),
    own.length > 0 && [h("h3", null, t("editor.cards.own")), spread(own)],
    button(t("editor.card.add"), () => addCard(editing), {
      class: "button brass",
      "data-add": "betting_cards",
    }),
    h("details", null, h("summary", null, t("editor.cards.others")), spread(shipped)),
  );
}

/**
 * A card whose sides can be tapped.
 * @param {Editing} editing
 * @param {string} key
 */
function editableCard(editing, key) {
  const card = editing.document.betting_cards[key];
  const sides = SIDES.map((side) => {
    const paths = [
      ["bets", card[side]],
      ["betting_cards", key, side],
    ];
    const sheet = cardSheet(editing, key, side);
    const name = `${key}.${side}`;
    return piece(
      editing,
      { name, paths, sheet, look: "card-half" },
      drawnSide(editing, card[side]),
    );
  });
  return h("div", { key, class: ["bet-card", `set-${card.set}`] }, sides);
}

/**
 * @param {Editing} editing
 * @param {number} place
 * @returns {import("../editing.js").Sheet}
 */
function swapSheet(editing, place) {
  const { betting_cards: deck, cards } = editing.document;
  /** @param {string} key */
  function offer(key) {
    function onclick() {
      placeOnTable(editing, key, place);
      editing.open(null);
    }
    return h(
      "button",
      {
        type: "button",
        class: ["bet-card piece", `set-${deck[key].set}`],
        "data-card": key,
        onclick,
      },
      SIDES.map((side) => drawnSide(editing, deck[key][side])),
    );
  }
  const others = Object.keys(deck).filter((key) => key !== cards[place]);
  return () => ({
    title: t("editor.place", { place: place + 1 }),
    body: h("div", { class: "card-spread" }, others.map(offer)),
  });
}

/** @param {Editing} editing */
function addCard(editing) {
  const { betting_cards: deck, bets } = editing.document;
  /** @param {number} number */
  const keysOf = (number) => [`H${number}`, `house_${number}_left`, `house_${number}_right`];
  const number = freeNumber(keysOf, deck, bets);
  const [key, left, right] = keysOf(number);
  /**
   * @param {number} count
   * @param {string} ending
   */
  function newBet(count, ending) {
    const name = t("editor.bet.new", { number: count });
    return { name: { en: name, zh: name }, when: { endings: [ending] }, pays: [5, 3] };
  }
  editing.setAll([
    [["bets", left], newBet(2 * number - 1, "run")],
    [["bets", right], newBet(2 * number, "bust")],
    [["betting_cards", key], { left, right, set: "house", origin: "house" }],
  ]);
  editing.open(cardSheet(editing, key, "left"));
}
