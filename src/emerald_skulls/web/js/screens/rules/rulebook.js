// Draws the rulebook for a ruleset: its contents and its chapters.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { playerAid } from "../../parts/board/player-aid.js";
import { cardSets, setHeading } from "./deck.js";
import { changesAny, originMark } from "./origin.js";
import * as pictures from "./pictures.js";
import { sentences } from "./sentences.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {string | false} Sentence a key under `rules.CHAPTER`, or false where it is left out */

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {(Sentence | Sentence[])[]} points each is one sentence, or several
 * @property {boolean} [inOrder]
 * @property {Child} [picture] beside the points
 * @property {Child} [below]
 */

/**
 * @param {Rules} rules
 * @returns {Chapter[]}
 */
function chapters(rules) {
  const [cubes, picks] = [rules.rerolls.includes("cube"), rules.rerolls.includes("pick")];
  const skulls = rules.faces.includes("skull");
  const jackpots = Object.keys(rules.jackpots).length > 0;
  const roomy = rules.levels.some(({ room }) => room >= rules.dice);
  const ownFigures = changesAny(rules, ["prices", "room", "pay", "jackpots", "cube_supply"]);
  return [
    {
      name: "setup",
      points: ["first", "start", "pot", ["pieces", "faces"]],
      below: pictures.diceRow(rules.faces),
    },
    {
      name: "skull",
      points: [
        ["levels", skulls && "wild"],
        ["room", roomy && "roomy"],
        "floor",
        `skip.${rules.skip_levels}`,
      ],
      picture: pictures.climb(rules),
    },
    {
      name: "turn",
      points: ["buy", "hold", "roll", ["place", "bust"], "choose"],
      inOrder: true,
      picture: pictures.roll(rules),
    },
    { name: "rerolls", points: ["when", cubes && ["cube", "kept"], picks && "pick"] },
    {
      name: "pay",
      points: [
        ["endings", skulls && "skulls"],
        cubes && "cubes",
        jackpots && "jackpots",
        ownFigures ? "source.house" : "source",
      ],
      below: playerAid(rules),
    },
    {
      name: "bets",
      points: [
        "place",
        "read",
        "slots",
        rules.markers > 1 && `twice.${rules.same_bet_twice}`,
        ["judged", skulls && "skulls", picks && "picked", jackpots && "jackpots"],
      ],
      picture: pictures.race(rules),
    },
    {
      name: "end",
      points: ["order", "over", `tie.${rules.tie_break}`, "tokens"],
      picture: pictures.payment(rules),
    },
    {
      name: "solo",
      points: ["you", "cards", "take", "win"],
      below: pictures.oppositionDeck(rules),
    },
    { name: "cards", points: ["any"], below: deck(rules) },
  ];
}

/**
 * Every card, by set. A card that house rules change stands with the house's own.
 * @param {Rules} rules
 */
function deck(rules) {
  const cards = Object.entries(rules.deck).map(([key, card]) => [
    key,
    card.origin === "house" ? { ...card, set: "house" } : card,
  ]);
  return cardSets({ ...rules, deck: Object.fromEntries(cards) }).map((set) => [
    setHeading(set),
    h(
      "div",
      { class: "card-spread" },
      set.cards.map((key) => bettingCard(rules, key)),
    ),
  ]);
}

/**
 * @param {Chapter} chapter
 * @param {Rules} rules
 */
function section({ name, points, inOrder, picture, below }, rules) {
  const items = points.filter(Boolean).map((point) => {
    const keys = [point].flat().map((sentence) => sentence && `${name}.${sentence}`);
    return h("li", null, sentences(rules, keys));
  });
  return h(
    "section",
    { id: `rules-${name}`, class: "panel chapter", tabindex: -1 },
    h("h2", null, t(`rules.${name}`)),
    h("div", { class: "chapter-body" }, h(inOrder ? "ol" : "ul", null, items), picture),
    below,
  );
}

/**
 * Scrolls to a chapter. It is a button and not a link, because the router owns the URL's hash.
 * @param {Chapter} chapter
 */
function jumpTo({ name }) {
  function jump() {
    const target = document.getElementById(`rules-${name}`);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView();
  }
  return h("button", { class: "button small", onclick: jump }, t(`rules.${name}`));
}

/** @param {Rules} rules */
function legend({ changes }) {
  const origins = ["summary", "described", "ours", ...(changes.length > 0 ? ["house"] : [])];
  const lines = origins.map((origin) =>
    h("p", null, originMark(origin), " ", t(`rules.origin.${origin}`)),
  );
  return h("div", { class: "hint" }, lines);
}

/** @param {Rules} rules */
export function rulebook(rules) {
  const all = chapters(rules);
  return h(
    "article",
    { class: "rulebook stack" },
    h("p", { class: "rules-lead" }, sentences(rules, ["lead"])),
    h("nav", { class: "button-row", "aria-label": t("rules.contents") }, all.map(jumpTo)),
    legend(rules),
    all.map((chapter) => section(chapter, rules)),
    h("p", { class: "hint" }, t("app.fan")),
  );
}
