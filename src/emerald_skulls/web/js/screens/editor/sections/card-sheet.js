// The sheet that builds a betting card, one side at a time.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { cardSide } from "../../../parts/board/betting-card.js";
import { choice } from "../../../parts/controls/choice.js";
import { chanceTable, conditionFields, entryView } from "../condition.js";
import { button, faultList, lengthButtons, numberField, putBack, textField } from "../fields.js";

/** @typedef {import("../editing.js").Editing} Editing */
/** @typedef {import("../documents.js").Path} Path */

export const SIDES = ["left", "right"];

/**
 * One side of a card, as the table draws it.
 * @param {Editing} editing
 * @param {string} bet
 */
export function drawnSide(editing, bet) {
  const bets = { [bet]: entryView(editing, ["bets", bet]) };
  return cardSide({ ...editing.base.view, bets }, bet, {});
}

/**
 * Puts a card in a place on the table. If it lay in another, the two cards change places.
 * @param {Editing} editing
 * @param {string} key
 * @param {number} place
 */
export function placeOnTable(editing, key, place) {
  /** @type {string[]} */
  const before = editing.document.cards;
  const cards = before.map((each) => (each === key ? before[place] : each));
  cards[place] = key;
  editing.set(["cards"], cards);
}

/**
 * @param {Editing} editing
 * @param {string} key
 * @param {string} side
 * @returns {import("../editing.js").Sheet}
 */
export function cardSheet(editing, key, side) {
  return () => {
    const card = editing.document.betting_cards[key];
    /** @type {import("../condition.js").EntryPath} */
    const path = ["bets", card[side]];
    const isOwn = !editing.shipped(["betting_cards", key]);
    const body = [
      choice({
        name: "side",
        label: t("editor.side"),
        options: SIDES.map((value) => ({ value, label: t(`editor.side.${value}`) })),
        chosen: side,
        choose: (other) => editing.open(cardSheet(editing, key, other)),
      }),
      h(
        "div",
        { class: "entry-preview" },
        h("div", { class: ["bet-card", `set-${card.set}`] }, drawnSide(editing, card[side])),
        chanceTable(editing, path),
      ),
      conditionFields(editing, path),
      slots(editing, [...path, "pays"]),
      textField(editing, [...path, "name"], t("editor.name")),
      textField(editing, [...path, "text"], t("editor.words"), t("editor.words.ours")),
      putBack(editing, path),
      betChoice(editing, ["betting_cards", key, side]),
      placeChoice(editing, key),
      isOwn && removeButton(editing, key),
    ];
    return { title: isOwn ? t("editor.card.own") : t("editor.card"), body };
  };
}

/**
 * @param {Editing} editing
 * @param {Path} path
 */
function slots(editing, path) {
  /** @type {number[]} */
  const pays = editing.get(path);
  return [
    pays.map((_, index) =>
      numberField(editing, [...path, index], t("editor.slot", { number: index + 1 })),
    ),
    lengthButtons(editing, path, {
      add: t("editor.slot.add"),
      remove: t("editor.slot.remove"),
      next: (last) => Math.max(last - 1, 1),
    }),
  ];
}

/**
 * Puts any bet of the ruleset on this side.
 * @param {Editing} editing
 * @param {Path} path
 */
function betChoice(editing, path) {
  const options = Object.entries(editing.document.bets).map(([value, bet]) =>
    h("option", { key: value, value }, text(bet.name)),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => editing.set(path, target.value);
  return h(
    "label",
    { class: "field" },
    h("span", { class: "caption" }, t("editor.side.bet")),
    h("select", { name: "bet", value: editing.get(path), onchange }, options),
  );
}

/**
 * @param {Editing} editing
 * @param {string} key
 */
function placeChoice(editing, key) {
  /** @type {string[]} */
  const cards = editing.document.cards;
  return [
    choice({
      name: "place",
      label: t("editor.place.choose"),
      options: cards.map((_, place) => ({ value: place + 1, label: String(place + 1) })),
      chosen: cards.indexOf(key) + 1,
      choose: (number) => placeOnTable(editing, key, number - 1),
      hint: t(cards.includes(key) ? "editor.place.hint" : "editor.place.none"),
    }),
    faultList(editing.problemsAt(["cards"])),
  ];
}

/**
 * Removes a card of the user's, with those of their bets that are on no other card. Its place on
 * the table goes to the first card that is free.
 * @param {Editing} editing
 * @param {string} key
 */
function removeButton(editing, key) {
  function remove() {
    const { [key]: card, ...deck } = editing.document.betting_cards;
    const inUse = Object.values(deck).flatMap(({ left, right }) => [left, right]);
    /** @type {[Path, unknown][]} */
    const unused = [card.left, card.right]
      .filter((bet) => !inUse.includes(bet) && !editing.shipped(["bets", bet]))
      .map((bet) => [["bets", bet], undefined]);
    /** @type {string[]} */
    const cards = editing.document.cards;
    const free = Object.keys(deck).find((each) => !cards.includes(each));
    editing.open(null);
    editing.setAll([
      ...unused,
      [["betting_cards"], deck],
      [["cards"], cards.map((each) => (each === key ? free : each))],
    ]);
  }
  const { betting_cards: deck, cards } = editing.document;
  return button(t("editor.card.remove"), remove, {
    class: "button danger",
    "data-remove": "card",
    disabled: Object.keys(deck).length <= cards.length,
  });
}
