// The editor's jackpots.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { betPicture } from "../../../parts/board/bet-picture.js";
import { gears } from "../../../parts/board/tokens.js";
import { chanceTable, conditionFields, entryView } from "../condition.js";
import { freeNumber } from "../documents.js";
import { button, choiceField, numberField, piece, putBack, section, textField } from "../fields.js";

/** @typedef {import("../editing.js").Editing} Editing */
/** @typedef {import("../documents.js").Path} Path */

const PAID_PER = ["board", "placed", "numbered", "skulls"];

/** @param {Editing} editing */
export function jackpotsSection(editing) {
  const plates = Object.keys(editing.document.jackpots).map((name) =>
    piece(
      editing,
      { name: `jackpots.${name}`, paths: [["jackpots", name]], sheet: jackpotSheet(editing, name) },
      jackpotFace(editing, name),
    ),
  );
  return section(
    editing,
    { title: t("editor.jackpots"), keys: ["jackpots"] },
    plates,
    button(t("editor.jackpot.add"), () => addJackpot(editing), { "data-add": "jackpots" }),
  );
}

/**
 * @param {Editing} editing
 * @param {string} name
 */
function jackpotFace(editing, name) {
  const view = entryView(editing, ["jackpots", name]);
  const { gears: paid, per } = editing.document.jackpots[name];
  return h(
    "span",
    { class: "jackpot-face" },
    betPicture(view.when),
    h(
      "span",
      null,
      h("strong", null, text(view.name)),
      h("small", null, text(view.text)),
      h("span", null, gears(paid), " ", t(`editor.per.${per}`)),
    ),
  );
}

/**
 * @param {Editing} editing
 * @param {string} name
 * @returns {import("../editing.js").Sheet}
 */
function jackpotSheet(editing, name) {
  /** @type {import("../condition.js").EntryPath} */
  const path = ["jackpots", name];
  return () => ({
    title: t("editor.jackpot"),
    body: [
      h("div", { class: "entry-preview" }, jackpotFace(editing, name), chanceTable(editing, path)),
      conditionFields(editing, path),
      numberField(editing, [...path, "gears"], t("editor.gears")),
      choiceField(
        editing,
        [...path, "per"],
        t("editor.per"),
        PAID_PER.map((value) => ({ value, label: t(`editor.per.${value}`) })),
      ),
      textField(editing, [...path, "name"], t("editor.name")),
      textField(editing, [...path, "text"], t("editor.words"), t("editor.words.ours")),
      putBack(editing, path),
      button(t("editor.jackpot.remove"), () => removeJackpot(editing, name), {
        class: "button danger",
        "data-remove": "jackpot",
      }),
    ],
  });
}

/** @param {Editing} editing */
function addJackpot(editing) {
  const number = freeNumber((each) => [`jackpot_${each}`], editing.document.jackpots);
  const title = t("editor.jackpot.new", { number });
  const when = { endings: ["double"] };
  const jackpot = { name: { en: title, zh: title }, when, gears: 10, per: "board" };
  editing.set(["jackpots", `jackpot_${number}`], jackpot);
  editing.open(jackpotSheet(editing, `jackpot_${number}`));
}

/**
 * Removes a jackpot. The bets that followed it keep its condition as their own.
 * @param {Editing} editing
 * @param {string} name
 */
function removeJackpot(editing, name) {
  const { when } = editing.document.jackpots[name];
  /** @type {[Path, unknown][]} */
  const freed = Object.entries(editing.document.bets)
    .filter(([, bet]) => bet.jackpot === name)
    .map(([side, bet]) => [["bets", side], { ...bet, jackpot: undefined, when }]);
  editing.open(null);
  editing.setAll([...freed, [["jackpots", name], undefined]]);
}
