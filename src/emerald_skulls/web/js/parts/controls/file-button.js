// A button that opens the browser's file chooser.

import { h } from "../../base/dom.js";

/**
 * @param {string} label
 * @param {(file: File) => void} open
 * @param {string} [look] more classes for the button, such as "small"
 */
export function fileButton(label, open, look) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    if (file) open(file);
    // Clear the field, so that choosing the same file again, once mended, fires a change.
    target.value = "";
  }
  return h(
    "label",
    { class: ["button file-button", look] },
    label,
    h("input", { type: "file", class: "sr-only", onchange }),
  );
}
