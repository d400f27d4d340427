// Edits what a bet or a jackpot wins on, and shows its chance.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { countShape, ENDINGS, endingSign, sign } from "../../parts/board/bet-signs.js";
import { refusalText } from "../../parts/controls/toast.js";
import { isSame } from "../../parts/rulesets/choices.js";
import { conditionOf } from "./documents.js";
import { faultList, stepper } from "./fields.js";

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {import("./documents.js").Document} Document */
/** @typedef {["bets" | "jackpots", string]} EntryPath */

const COUNTS = ["teeth", "nose", "eyes", "gem", "placed", "numbered", "skulls", "levels", "picks"];

/** The order in which a ruleset lists endings. */
const WRITTEN_ENDINGS = ["bust", "chicken", "gem", "run", "double"];

/** The top of a range that means "or more". */
const NO_LIMIT = 7;

/**
 * A bet or a jackpot of the draft, ready to draw. Its words are the server's, once they have come.
 * @param {Editing} editing
 * @param {EntryPath} path
 * @returns {import("#server").BetView}
 */
export function entryView(editing, [table, name]) {
  const entry = editing.get([table, name]);
  const when = conditionOf(editing.document, entry);
  const { endings = WRITTEN_ENDINGS, ...counts } = when ?? {};
  /** @param {Document} document */
  const agrees = (document) => isSame(conditionOf(document, document[table][name]), when);
  const worded = [editing.verdict.answer, editing.base].find(
    (checked) => checked && agrees(checked.document),
  );
  return {
    name: entry.name,
    text: worded?.view[table][name]?.text ?? { en: "…", zh: "…" },
    when: { endings, counts },
    pays: entry.pays ?? [],
  };
}

/**
 * The chance with each size of hand. The figures fade while newer ones are on their way.
 * @param {Editing} editing
 * @param {EntryPath} path
 */
export function chanceTable(editing, [table, name]) {
  const { chances, accepted } = editing;
  if (accepted) chances.ask({ rules: accepted.rules, table, name });
  const busy = !accepted || chances.waiting;
  const hands = editing.problems.length > 0 ? [] : (chances.answer?.hands ?? []);
  const rows = hands.map(({ dice, chance }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, t("editor.dice", { dice })),
      h("td", null, chanceText(chance)),
    ),
  );
  return h(
    "div",
    { class: "editor-chances", "aria-busy": busy },
    h("p", { class: "caption" }, t("editor.chance")),
    rows.length > 0 ? h("table", null, h("tbody", null, rows)) : whyNoChance(editing),
  );
}

/** @param {number} chance only an impossible thing reads 0% */
function chanceText(chance) {
  if (chance === 0) return "0%";
  return chance < 0.0001 ? "<0.01%" : `${(100 * chance).toFixed(2)}%`;
}

/** @param {Editing} editing */
function whyNoChance({ problems, verdict, chances }) {
  const refusal = verdict.refusal ?? chances.refusal;
  const waiting = refusal ? refusalText(refusal) : t("editor.chance.waiting");
  return h("p", { class: "hint" }, problems.length > 0 ? t("editor.chance.faulty") : waiting);
}

/**
 * The endings and counts of a bet or a jackpot. A bet that followed a jackpot gets its own.
 * @param {Editing} editing
 * @param {EntryPath} path
 */
export function conditionFields(editing, path) {
  const entry = editing.get(path);
  const when = conditionOf(editing.document, entry) ?? { endings: WRITTEN_ENDINGS };
  /** @param {Document} changes */
  const change = (changes) =>
    editing.set(path, { ...entry, jackpot: undefined, when: { ...when, ...changes } });
  const followed = editing.document.jackpots[entry.jackpot];
  return [
    h("p", { class: "hint" }, t("editor.chance.play")),
    followed && h("p", { class: "hint" }, t("editor.follows", { name: text(followed.name) })),
    toggles(t("editor.endings"), endingToggles(when.endings, change)),
    toggles(t("editor.counts"), countToggles(when, change)),
    COUNTS.filter((count) => when[count]).map((count) =>
      range(count, when[count], (span) => change({ [count]: span })),
    ),
    faultList(["when", "jackpot"].flatMap((key) => editing.problemsAt([...path, key]))),
  ];
}

/**
 * @param {string} legend
 * @param {import("../../base/dom.js").Child} buttons
 */
function toggles(legend, buttons) {
  return h(
    "fieldset",
    null,
    h("legend", { class: "caption" }, legend),
    h("div", { class: "sign-toggles" }, buttons),
  );
}

/**
 * @param {string[]} endings
 * @param {(changes: Document) => void} change
 */
function endingToggles(endings, change) {
  return ENDINGS.map((ending) => {
    const isOn = endings.includes(ending);
    const toggled = WRITTEN_ENDINGS.filter((each) =>
      each === ending ? !isOn : endings.includes(each),
    );
    const props = {
      type: "button",
      "data-toggle": `ending.${ending}`,
      "aria-pressed": isOn,
      // A picture needs an ending to draw.
      disabled: toggled.length === 0,
      onclick: () => change({ endings: toggled }),
    };
    return h("button", props, endingSign(ending), t(`table.ending.${ending}`));
  });
}

/**
 * @param {Document} when
 * @param {(changes: Document) => void} change
 */
function countToggles(when, change) {
  return COUNTS.map((count) => {
    const props = {
      type: "button",
      "data-toggle": `count.${count}`,
      "aria-pressed": count in when,
      onclick: () => change({ [count]: when[count] ? undefined : { min: 1, max: NO_LIMIT } }),
    };
    return h("button", props, sign(countShape(count)), t(`editor.count.${count}`));
  });
}

/**
 * The two ends of a count's range. One end pushes the other along.
 * @param {string} count
 * @param {import("#server").SpanView} span
 * @param {(span: import("#server").SpanView) => void} change
 */
function range(count, { min, max }, change) {
  const name = t(`editor.count.${count}`);
  /** @type {Record<string, (value: number) => void>} */
  const setEnd = {
    min: (value) => change({ min: value, max: Math.max(value, max) }),
    max: (value) => change({ min: Math.min(value, min), max: value }),
  };
  const ends = Object.entries({ min, max }).map(([end, value]) =>
    h(
      "div",
      { "data-field": `${count}.${end}` },
      h("span", { class: "hint" }, t(`editor.range.${end}`)),
      stepper(`${name}: ${t(`editor.range.${end}`)}`, value, (typed) =>
        setEnd[end](Math.min(typed, NO_LIMIT)),
      ),
    ),
  );
  return h(
    "fieldset",
    { key: count },
    h("legend", { class: "caption" }, name),
    h("div", { class: "count-range" }, ends),
  );
}
