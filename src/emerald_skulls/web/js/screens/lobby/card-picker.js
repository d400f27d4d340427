// The panel that shows the table's betting cards, and the dialog in which the host picks others.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { choice } from "../../parts/controls/choice.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { cardName } from "../../parts/rulesets/wording.js";
import { cardSets, setHeading } from "../rules/deck.js";

/** @typedef {Pick<import("./screen.js").Lobby, "rules" | "hosting" | "changeRules">} Lobby */

/**
 * @param {() => void} redraw
 * @returns {(lobby: Lobby) => import("../../base/dom.js").VNode}
 */
export function cardsPanel(redraw) {
  /** @type {string[] | null} the picker's cards, while it is open */
  let picked = null;

  /** @param {string[] | null} cards */
  function pick(cards) {
    picked = cards;
    redraw();
  }

  return (lobby) => {
    const { rules, hosting, changeRules } = lobby;
    const shuffle = () =>
      changeRules({ cards: drawAtRandom(Object.keys(rules.deck), rules.cards.length) });
    return h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("lobby.cards")),
      setChoice(lobby),
      h(
        "div",
        { class: "card-spread" },
        rules.cards.map((key) => bettingCard(rules, key)),
      ),
      hosting &&
        h(
          "div",
          { class: "button-row" },
          h("button", { class: "button small", onclick: () => pick([]) }, t("lobby.cards.pick")),
          h("button", { class: "button small", onclick: shuffle }, t("lobby.cards.random")),
        ),
      hosting && picked && picker(lobby, picked, pick),
    );
  };
}

/** @param {Lobby} lobby */
function setChoice({ rules, hosting, changeRules }) {
  const sets = cardSets(rules).filter(({ cards }) => cards.length === rules.cards.length);
  const chosen = sets.find(({ cards }) => cards.every((key) => rules.cards.includes(key)));
  const ours = rules.cards.some((key) => rules.deck[key].origin === "ours");
  return choice({
    name: "cards",
    label: t("lobby.cards.set"),
    options: sets.map(({ set }) => ({ value: set, label: t(`rules.set.${set}`) })),
    chosen: chosen?.set,
    choose: (name) => changeRules({ cards: sets.find(({ set }) => set === name)?.cards }),
    hint: t(ours ? "lobby.cards.ours" : "lobby.cards.hint"),
    disabled: !hosting,
  });
}

/**
 * @param {Lobby} lobby
 * @param {string[]} picked in table order
 * @param {(cards: string[] | null) => void} pick
 */
function picker({ rules, changeRules }, picked, pick) {
  const needed = rules.cards.length;

  /** @param {string} key */
  function pickable(key) {
    const place = picked.indexOf(key) + 1;
    return h(
      "label",
      { key, class: "pickable" },
      h("input", {
        type: "checkbox",
        value: key,
        "aria-label": cardName(rules, key),
        checked: place > 0,
        disabled: !place && picked.length === needed,
        onchange: () => pick(place ? picked.filter((other) => other !== key) : [...picked, key]),
      }),
      h("span", null, bettingCard(rules, key), place > 0 && h("b", { class: "pick-order" }, place)),
    );
  }

  const use = {
    class: "button primary",
    disabled: picked.length !== needed,
    onclick(/** @type {Event} */ event) {
      changeRules({ cards: picked });
      closeModal(event);
    },
  };
  return modal(
    { title: t("lobby.cards.pick"), onclose: () => pick(null), wide: true },
    h(
      "div",
      { class: "card-picker" },
      cardSets(rules).map((set) => [
        setHeading(set),
        h("div", { class: "card-spread" }, set.cards.map(pickable)),
      ]),
      h("footer", null, h("button", use, t("lobby.cards.use", { count: picked.length, needed }))),
    ),
  );
}

/**
 * @param {string[]} deck
 * @param {number} count
 */
function drawAtRandom(deck, count) {
  const left = [...deck];
  const drawOne = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  return Array.from({ length: count }, drawOne);
}
