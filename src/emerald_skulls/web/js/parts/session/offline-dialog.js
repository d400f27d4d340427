// The dialog that shows while the connection is down.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { redrawOnChange } from "./scenes.js";

/**
 * Shows a modal dialog while offline. It keeps taps and keys from reaching the stale table.
 * @param {HTMLElement} parent
 * @param {import("../../net/connection.js").TableLink} link
 * @returns {() => void}
 */
export function mountOfflineDialog(parent, link) {
  const dialog = parent.appendChild(document.createElement("dialog"));
  dialog.className = "offline-dialog";
  dialog.setAttribute("aria-labelledby", "offline-title");
  dialog.addEventListener("cancel", (event) => event.preventDefault());

  const stop = redrawOnChange(link, () => {
    render(
      dialog,
      // The title takes the focus, so that a key meant for the game does not follow the link.
      h("h2", { id: "offline-title", tabindex: -1, autofocus: true }, t("app.offline")),
      h("p", { class: "muted" }, t("app.offline.hint")),
      h("a", { href: "#/" }, t("app.home")),
    );
    if (link.state.online) dialog.close();
    else if (!dialog.open) dialog.showModal();
  });
  return () => {
    stop();
    dialog.remove();
  };
}
