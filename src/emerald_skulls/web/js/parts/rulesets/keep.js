// The form that keeps someone else's ruleset in this browser, beside those saved already.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { field } from "../controls/form.js";
import { isSame } from "./choices.js";
import {
  LONGEST_NAME,
  savedRulesets,
  saveRuleset,
  storageRefused,
  tidyName,
} from "./saved-rulesets.js";

/** @typedef {import("./saved-rulesets.js").Document} Document */

/** Room for a number after a name that is taken. */
const LONGEST_STEM = LONGEST_NAME - 6;

/**
 * The saved ruleset that plays the same as these rules, whatever it is called.
 * @param {Document} rules
 */
export function savedCopyOf(rules) {
  const untitled = (/** @type {Document} */ { title, ...rest }) => rest;
  return savedRulesets().find((saved) => isSame(untitled(saved.rules), untitled(rules)));
}

/**
 * The name itself, or with the first number that no saved ruleset has after it.
 * @param {string} wanted
 */
export function freeName(wanted) {
  const taken = new Set(savedRulesets().map(({ name }) => name));
  let name = tidyName(wanted) || t("house.title");
  const stem = [...name].slice(0, LONGEST_STEM).join("");
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

/** Warns that the saved rulesets will be lost with the page, if they will. */
export function storageWarning() {
  return storageRefused() && h("p", { class: "refusal", role: "alert" }, t("house.not_stored"));
}

/**
 * Offers to keep rules, or says that they are kept. It always adds a ruleset, and replaces none.
 * @param {{name: string, rules: Document}} offered
 * @param {(id: string) => void} onKept
 */
export function keepForm({ name, rules }, onKept) {
  const copy = savedCopyOf(rules);
  if (copy) {
    const kept = t("house.kept", { name: copy.name });
    return storageWarning() || h("p", { class: "kept", role: "status" }, kept);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("ruleset-name");
    onKept(saveRuleset({ name: freeName(String(typed).trim() || name), rules }));
  }

  const isTaken = savedRulesets().some((saved) => saved.name === tidyName(name));
  return h(
    "form",
    { key: name, class: "stack keep-ruleset", onsubmit },
    isTaken && h("p", { class: "hint" }, t("house.name_taken", { name: tidyName(name) })),
    field(t("house.keep.name"), { name: "ruleset-name", value: freeName(name) }),
    h("button", { class: "button brass", "data-do": "keep-ruleset" }, t("house.keep")),
  );
}
