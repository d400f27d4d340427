// Draws the rulebook for a ruleset: its contents and its chapters.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { playerAid } from "../../parts/board/player-aid.js";
import { cardSets, setHeading } from "./deck.js";
import { marked, originMark } from "./origin.js";
import * as pictures from "./pictures.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string[]} points keys under `rules.NAME`
 * @property {boolean} [inOrder]
 * @property {Child} [picture] beside the points
 * @property {Child} [below]
 */

/**
 * @param {Rules} rules
 * @returns {Chapter[]}
 */
function chapters(rules) {
  return [
    {
      name: "setup",
      points: ["first", "start", "pot", "pieces"],
      below: pictures.diceRow(rules.faces),
    },
    {
      name: "skull",
      points: ["levels", "room", "floor", `skip.${rules.skip_levels}`],
      picture: pictures.climb(rules),
    },
    {
      name: "turn",
      points: ["buy", "hold", "roll", "place", "choose"],
      inOrder: true,
      picture: pictures.roll(),
    },
    { name: "rerolls", points: ["when", "cube", "pick"] },
    { name: "pay", points: ["endings", "nose", "jackpots"], below: playerAid(rules) },
    {
      name: "bets",
      points: ["place", "read", "slots", `twice.${rules.same_bet_twice}`, "judged"],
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

/** @param {Rules} rules */
function deck(rules) {
  return cardSets(rules).map((set) => [
    setHeading(set),
    h(
      "div",
      { class: "card-spread" },
      set.cards.map((key) => bettingCard(rules, key)),
    ),
  ]);
}

/**
 * The pot's sizes in words, such as "80 gears for 1–2 players, 120 for 3".
 * @param {Rules} rules
 */
function potSizes({ pots }) {
  const starts = [...pots.keys()].filter((index) => pots[index] !== pots[index - 1]);
  if (starts.length === 1) return t("rules.pot.always", { gears: pots[0] });
  const sizes = starts.map((start, run) => {
    const [fewest, most] = [start + 1, starts[run + 1] ?? pots.length];
    const players = fewest === most ? `${most}` : `${fewest}–${most}`;
    return t(run === 0 ? "rules.pot.first" : "rules.pot.next", { gears: pots[start], players });
  });
  return listOf(sizes);
}

/**
 * @param {Chapter} chapter
 * @param {Rules} rules
 */
function section({ name, points, inOrder, picture, below }, rules) {
  const figures = {
    markers: rules.markers,
    pots: potSizes(rules),
    dice: Math.max(...rules.prices.map(({ dice }) => dice)),
    eyes: rules.levels[3].room,
    gem: rules.levels[4].room,
    cards: rules.opposition.length,
  };
  const items = points.map((point) => h("li", null, marked(`rules.${name}.${point}`, figures)));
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

function legend() {
  const lines = ["summary", "described", "ours"].map((origin) =>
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
    h("p", { class: "rules-lead" }, marked("rules.lead")),
    h("nav", { class: "button-row", "aria-label": t("rules.contents") }, all.map(jumpTo)),
    legend(),
    all.map((chapter) => section(chapter, rules)),
    h("p", { class: "hint" }, t("app.fan")),
  );
}
