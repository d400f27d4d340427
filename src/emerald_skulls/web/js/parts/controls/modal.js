// A modal dialog.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/**
 * A dialog that opens when first drawn. Stop drawing it once `onclose` is called.
 * @param {{title: string, onclose: () => void, wide?: boolean}} options
 * @param {...import("../../base/dom.js").Child} children
 */
export function modal({ title, onclose, wide = false }, ...children) {
  return h(
    "dialog",
    {
      class: ["modal", wide && "wide"],
      "aria-label": title,
      ref: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose,
      // Closes on a press on the backdrop, the only part of the dialog that its contents leave.
      onmousedown: (/** @type {Event} */ event) =>
        event.target === event.currentTarget && closeModal(event),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      h(
        "button",
        { class: "button quiet", "aria-label": t("app.close"), onclick: closeModal },
        "✕",
      ),
    ),
    h("div", { class: "modal-body" }, children),
  );
}

/** @param {Event} event from anything inside the dialog */
export function closeModal(event) {
  /** @type {Element} */ (event.target).closest("dialog")?.close();
}
