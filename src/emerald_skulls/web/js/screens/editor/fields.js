// The editor's controls. Each shows whether its value is changed, and its faults.

import { h } from "../../base/dom.js";
import { language, t, text } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { field } from "../../parts/controls/form.js";
import { toast } from "../../parts/controls/toast.js";

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {import("./editing.js").Problem} Problem */
/** @typedef {import("./documents.js").Path} Path */
/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {{target: HTMLInputElement}} Typed */

/** @param {Problem[]} problems */
export function faultList(problems) {
  const lines = [...new Set(problems.map((problem) => text(problem.text)))];
  const paragraphs = lines.map((line) => h("p", null, line));
  return lines.length > 0 && h("div", { class: "refusal", role: "alert" }, paragraphs);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {import("../../base/dom.js").Props} [props]
 */
export function button(label, onclick, props) {
  return h("button", { type: "button", class: "button", onclick, ...props }, label);
}

/**
 * Restores the shipped values. It shows only if they were changed.
 * @param {Editing} editing
 * @param {Path[]} paths
 */
export function putBack(editing, ...paths) {
  if (!paths.some((path) => editing.isChanged(path))) return null;
  if (paths.every((path) => editing.shipped(path) === undefined)) return null;
  const shipped = editing.shipped(paths[0]);
  const isNumber = paths.length === 1 && typeof shipped === "number";
  const label = isNumber ? t("editor.put_back.number", { shipped }) : t("editor.put_back");
  return button(label, () => editing.putBack(paths), { class: "button small quiet put-back" });
}

/**
 * A piece of the game, which opens a sheet when it is tapped.
 * @param {Editing} editing
 * @param {{name: string, paths: Path[], sheet: import("./editing.js").Sheet, look?: string}} piece
 * @param {...Child} picture
 */
export function piece(editing, { name, paths, sheet, look = "plate" }, ...picture) {
  const changed = paths.some((path) => editing.isChanged(path));
  const faulty = paths.some((path) => editing.problemsAt(path).length > 0);
  const mark = faulty ? t("editor.mark.faulty") : t("editor.mark.changed");
  return h(
    "button",
    {
      key: name,
      type: "button",
      class: ["piece", look, changed && "changed", faulty && "faulty"],
      "data-edit": name,
      "aria-haspopup": "dialog",
      onclick: () => editing.open(sheet),
    },
    picture,
    (changed || faulty) && h("span", { class: "piece-mark" }, mark),
  );
}

/**
 * One panel of the editor.
 * @param {Editing} editing
 * @param {{title: string, keys: string[], restores?: string[]}} about the document's keys that it
 *   shows, and those that its button puts back
 * @param {...Child} children
 */
export function section(editing, { title, keys, restores = keys }, ...children) {
  return h(
    "section",
    { class: "panel stack editor-section" },
    h("header", null, h("h2", null, title), putBack(editing, ...restores.map((key) => [key]))),
    children,
    faultList(keys.flatMap((key) => editing.problemsAt([key]))),
  );
}

/**
 * A number between buttons for less and more. It has no upper limit: the server judges that.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} change
 */
export function stepper(label, value, change) {
  /** @param {Typed} event */
  function onchange({ target }) {
    const typed = target.value.normalize("NFKC").trim();
    if (/^\d{1,9}$/.test(typed)) {
      target.value = String(Number(typed));
      change(Number(typed));
    } else {
      target.value = String(value);
      toast(t("editor.whole_number"));
    }
  }
  return h(
    "span",
    { class: "number-stepper" },
    button("−", () => change(value - 1), {
      "aria-label": t("editor.less", { label }),
      "data-step": "less",
      disabled: value <= 0,
    }),
    h("input", {
      class: "text-box",
      inputmode: "numeric",
      enterkeyhint: "done",
      autocomplete: "off",
      "aria-label": label,
      value: String(value),
      onchange,
    }),
    button("+", () => change(value + 1), {
      "aria-label": t("editor.more", { label }),
      "data-step": "more",
    }),
  );
}

/**
 * @param {Editing} editing
 * @param {Path} path
 * @param {string} label
 * @param {string} [hint]
 */
export function numberField(editing, path, label, hint) {
  return h(
    "div",
    { class: ["number-field", editing.isChanged(path) && "changed"], "data-field": path.join(".") },
    h("div", null, h("span", { class: "caption" }, label), putBack(editing, path)),
    stepper(label, editing.get(path), (value) => editing.set(path, value)),
    hint && h("p", { class: "hint" }, hint),
    faultList(editing.problemsAt(path)),
  );
}

/**
 * @param {Editing} editing
 * @param {Path} path
 * @param {string} label
 * @param {{value: unknown, label: string}[]} options
 */
export function choiceField(editing, path, label, options) {
  const choose = (/** @type {unknown} */ value) => editing.set(path, value);
  return h(
    "div",
    { class: ["choice-field", editing.isChanged(path) && "changed"] },
    choice({ name: path.join("."), label, options, chosen: editing.get(path), choose }),
    putBack(editing, path),
  );
}

/**
 * A line in the reader's language. The other language follows it, unless it has its own line.
 * @param {Editing} editing
 * @param {Path} path
 * @param {string} label
 * @param {string} [placeholder] makes the line optional, and says what stands in its place
 */
export function textField(editing, path, label, placeholder) {
  const lines = editing.get(path);
  const isOptional = placeholder !== undefined;
  const isOwn = lines && (!isOptional || editing.isChanged(path));
  /** @param {Typed} event */
  function oninput({ target: { value } }) {
    const others = isOwn && lines.en !== lines.zh ? lines : { en: value, zh: value };
    const typed = { ...others, [language()]: value };
    editing.set(path, isOptional && !value ? editing.shipped(path) : typed);
  }
  const value = isOwn ? lines[language()] : "";
  return h(
    "div",
    { key: path.join("."), "data-field": path.join(".") },
    field(label, { value, placeholder, enterkeyhint: "done", oninput }),
    faultList(editing.problemsAt(path)),
  );
}

/**
 * Buttons that add an entry to the end of a list, and remove the last.
 * @param {Editing} editing
 * @param {Path} path
 * @param {{add: string, remove: string, next: (last: number) => number}} options
 */
export function lengthButtons(editing, path, { add, remove, next }) {
  /** @type {number[]} */
  const list = editing.get(path);
  const added = editing.shipped(path)?.[list.length] ?? next(list[list.length - 1]);
  return h(
    "div",
    { class: "button-row halves" },
    button(remove, () => editing.set(path, list.slice(0, -1)), {
      "data-remove": path.join("."),
      disabled: list.length <= 1,
    }),
    button(add, () => editing.set(path, [...list, added]), { "data-add": path.join(".") }),
  );
}
