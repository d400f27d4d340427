// A group of radio buttons.

import { h } from "../../base/dom.js";

/**
 * Offers a few options, as radio buttons that look like brass tabs.
 * @template T
 * @param {object} choice
 * @param {string} choice.name
 * @param {string} choice.label
 * @param {{value: T, label: string, note?: import("../../base/dom.js").Child}[]} choice.options
 * @param {T | null} choice.chosen null if none is
 * @param {(value: T) => void} choice.choose
 * @param {string} [choice.hint]
 * @param {boolean} [choice.disabled]
 */
export function choice({ name, label, options, chosen, choose, hint, disabled = false }) {
  const tabs = options.map((option) =>
    h(
      "label",
      { key: String(option.value) },
      h("input", {
        type: "radio",
        name,
        value: String(option.value),
        checked: option.value === chosen,
        onchange: () => choose(option.value),
      }),
      h("span", null, option.label, option.note && h("small", null, option.note)),
    ),
  );
  return h(
    "fieldset",
    { class: "choice", disabled },
    h("legend", { class: "caption" }, label),
    h("div", { class: "choice-tabs" }, tabs),
    hint && h("p", { class: "hint" }, hint),
  );
}
