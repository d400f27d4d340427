// Lists how house rules differ from the shipped ones, in the names and pictures that players see.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { betPicture } from "../board/bet-picture.js";
import { bettingCard } from "../board/betting-card.js";
import { betNameAt } from "../board/opposition-card.js";
import { isSame } from "./choices.js";
import { cardName, gearsText, listed, settingText } from "./wording.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("../../base/dom.js").Child} Child */

/** @typedef {{key: string[], was: any, now: any}} Change */

/**
 * One difference. `was` is null for something new, and `now` for something removed.
 * @typedef {{label: string, was: Child, now: Child}} Row
 */

/**
 * The rows for a changed key of the rules, other than an entry of a table.
 * @type {Record<string, (rules: Rules, base: Rules, part: string) => Row[]>}
 */
const KEY_ROWS = {
  cards: tableRows,
  prices: priceRows,
  room: (rules, base) => levelRows(rules, base, "room"),
  pay: (rules, base, part) => levelRows(rules, base, /** @type {"low"} */ (part)),
  title: () => [],
  about: () => [],
};

/** @type {Record<string, (name: string, rules: Rules, base: Rules) => Row[]>} */
const ENTRY_ROWS = { bets: betRows, jackpots: jackpotRows, betting_cards: cardRows };

/**
 * @param {Rules} rules
 * @param {Rules} base the shipped ruleset that `rules` extends
 */
export function rulesDiff(rules, base) {
  const rows = differingRows(rules, base);
  if (rows.length === 0) return h("p", { class: "muted" }, t("house.same"));
  return h("dl", { class: "differences" }, rows.map(drawRow));
}

/** @param {Row} row */
function drawRow({ label, was, now }) {
  const tag = (/** @type {string} */ word) => h("span", { class: "tag" }, word);
  return [
    h("dt", null, label),
    h(
      "dd",
      null,
      was === null ? tag(t("house.new")) : h("del", null, was),
      was !== null && h("span", { role: "img", "aria-label": t("house.becomes") }, "→"),
      now === null ? tag(t("house.removed")) : h("ins", null, now),
    ),
  ];
}

/**
 * @param {Rules} rules
 * @param {Rules} base
 * @returns {Row[]}
 */
function differingRows(rules, base) {
  // An entry's rows cover all its changed parts, so each entry is taken once.
  const byEntry = new Map(rules.changes.map((change) => [`${change.key.slice(0, 2)}`, change]));
  return [...byEntry.values()].flatMap(({ key: [key, entry], was, now }) => {
    if (key === "opposition") return oppositionRows(entry, rules);
    if (key in ENTRY_ROWS) return ENTRY_ROWS[key](entry, rules, base);
    if (key in KEY_ROWS) return KEY_ROWS[key](rules, base, entry);
    const label = t(`house.key.${key}`);
    return [{ label, was: settingText(key, was, base), now: settingText(key, now, rules) }];
  });
}

/**
 * A row, unless a value reads the same before and after.
 * @template T
 * @param {string} label
 * @param {T | undefined} was
 * @param {T | undefined} now
 * @param {(value: T) => Child} show
 * @returns {Row[]}
 */
function rowIfChanged(label, was, now, show) {
  if (isSame(was, now)) return [];
  const [before, after] = [was, now].map((value) => (value === undefined ? null : show(value)));
  return [{ label, was: before, now: after }];
}

/**
 * The cards that leave the table and those that take their place, or else their new order.
 * @param {Rules} rules
 * @param {Rules} base
 */
function tableRows(rules, base) {
  /** @type {(own: Rules, other: Rules) => Child} */
  const show = (own, other) => {
    const cards = own.cards.filter((card) => !other.cards.includes(card));
    if (cards.length > 0) return cards.map((card) => bettingCard(own, card));
    return listed(own.cards.map((card) => cardName(own, card)));
  };
  return [{ label: t("house.key.cards"), was: show(base, rules), now: show(rules, base) }];
}

/**
 * @param {Rules} rules
 * @param {Rules} base
 */
function priceRows(rules, base) {
  const longer = rules.prices.length > base.prices.length ? rules.prices : base.prices;
  return longer.flatMap(({ dice }, at) => {
    const [was, now] = [base, rules].map(({ prices }) =>
      prices[at] ? gearsText(prices[at].price) : t("house.not_for_sale"),
    );
    return rowIfChanged(t("house.price", { dice }), was, now, String);
  });
}

/**
 * @param {Rules} rules
 * @param {Rules} base
 * @param {keyof import("#server").LevelView} part
 */
function levelRows(rules, base, part) {
  const show = {
    room: (/** @type {number} */ count) => t("house.room", { count }),
    cubes: (/** @type {number} */ count) => t("table.cubes", { count }),
    low: gearsText,
    high: gearsText,
  }[part];
  return rules.levels.flatMap((level, at) => {
    const label = t(`house.level.${part}`, { level: t(`table.level.${at + 1}`) });
    return rowIfChanged(label, base.levels[at][part], level[part], show);
  });
}

/**
 * @param {Rules} rules
 * @param {string} table
 * @param {string} entry
 * @returns {Change[]}
 */
function changesOf(rules, table, entry) {
  return rules.changes.filter(({ key }) => key[0] === table && key[1] === entry);
}

/**
 * A changed or new condition as the server words it, since a card's own text could hide a change.
 * @param {Rules} rules
 * @param {string} table
 * @param {string} name
 * @returns {{was?: string, now?: string, isItsText?: boolean}}
 */
function conditionTexts(rules, table, name) {
  const changes = changesOf(rules, table, name);
  const change = changes.find(({ key }) => key.length === 2 || key[2] === "when");
  if (!change) return {};
  const [was, now] = [change.was, change.now]
    .map((value) => (change.key.length === 2 ? value?.when : value))
    .map((words) => (words ? text(words) : undefined));
  const isItsText = changes.some((each) => each.key[2] === "text" && isSame(each.now, change.now));
  return { was, now, isItsText };
}

/**
 * Rows for a bet's or a jackpot's name and wording. Wording that repeats the condition is left out.
 * @param {string} what
 * @param {Pick<import("#server").BetView, "name" | "text">[]} entries before and after
 * @param {boolean} [repeatsCondition]
 */
function wordingRows(what, [old, entry], repeatsCondition) {
  const words = repeatsCondition ? old.text : entry.text;
  return [
    ...rowIfChanged(t("house.part.name", { what }), old.name, entry.name, text),
    ...rowIfChanged(t("house.part.text", { what }), old.text, words, text),
  ];
}

/** @type {(typeof ENTRY_ROWS)[string]} */
function betRows(side, rules, base) {
  const [old, bet] = [base.bets[side], rules.bets[side]];
  const what = t("house.key.bets", { name: text((bet ?? old).name) });
  const words = conditionTexts(rules, "bets", side);
  /** @type {(bet: import("#server").BetView, said?: string) => Child} */
  const pictured = ({ when, text: own }, said) => [betPicture(when), said ?? text(own)];
  const slots = (/** @type {number[]} */ pays) => t("house.slots", { pays: listed(pays) });
  if (!bet) return [{ label: what, was: pictured(old), now: null }];
  if (!old) {
    return [{ label: what, was: null, now: [pictured(bet, words.now), h("br"), slots(bet.pays)] }];
  }
  const winning = {
    label: t("house.part.when", { what }),
    was: pictured(old, words.was),
    now: pictured(bet, words.now),
  };
  return [
    ...(isSame(old.when, bet.when) ? [] : [winning]),
    ...rowIfChanged(t("house.part.pays", { what }), old.pays, bet.pays, slots),
    ...wordingRows(what, [old, bet], words.isItsText),
  ];
}

/** @type {(typeof ENTRY_ROWS)[string]} */
function jackpotRows(name, rules, base) {
  const [old, jackpot] = [base.jackpots[name], rules.jackpots[name]];
  const what = t("house.key.jackpots", { name: text((jackpot ?? old).name) });
  const words = conditionTexts(rules, "jackpots", name);
  const pay = (/** @type {import("#server").JackpotView} */ { gears, per }) =>
    t(`house.per.${per ?? "board"}`, { gears: gearsText(gears) });
  if (!jackpot) return [{ label: what, was: text(old.text), now: null }];
  if (!old) return [{ label: what, was: null, now: [words.now, h("br"), pay(jackpot)] }];
  return [
    ...rowIfChanged(t("house.part.when", { what }), words.was, words.now, String),
    ...rowIfChanged(t("house.part.pays", { what }), pay(old), pay(jackpot), String),
    ...wordingRows(what, [old, jackpot], words.isItsText),
  ];
}

/** @type {(typeof ENTRY_ROWS)[string]} */
function cardRows(key, rules, base) {
  const [old, card] = [base.deck[key], rules.deck[key]];
  const what = t("house.key.betting_cards", { name: cardName(card ? rules : base, key) });
  const was = old ? bettingCard(base, key) : null;
  const now = card ? bettingCard(rules, key) : null;
  if (!old || !card) return [{ label: what, was, now }];
  const sameSides = old.left === card.left && old.right === card.right;
  const setName = (/** @type {string} */ set) => t(`rules.set.${set}.heading`);
  const originName = (/** @type {string} */ origin) => t(`house.origin.${origin}`);
  return [
    ...(sameSides ? [] : [{ label: what, was, now }]),
    ...rowIfChanged(t("house.part.set", { what }), old.set, card.set, setName),
    ...rowIfChanged(t("house.part.origin", { what }), old.origin, card.origin, originName),
  ];
}

/**
 * @param {string} number
 * @param {Rules} rules
 */
function oppositionRows(number, rules) {
  const what = t("house.key.opposition", { name: number });
  const betsAt = (/** @type {string[]} */ spots) =>
    listed(spots.map((spot) => betNameAt(rules, spot))) || t("house.nothing");
  const whole = (/** @type {import("#server").OppositionCardView} */ { take, markers }) =>
    t("house.opposition", { take: gearsText(take), bets: betsAt(markers) });
  return changesOf(rules, "opposition", number).flatMap(({ key: [, , part], was, now }) => {
    if (!part) return rowIfChanged(what, was ?? undefined, now ?? undefined, whole);
    const label = t(`house.part.${part}`, { what });
    return rowIfChanged(label, was, now, (value) =>
      part === "take" ? gearsText(value) : betsAt(value),
    );
  });
}
