import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { keepDrawn } from "./scenes.js";

/**
 * While the server is away, a modal dialog says so and keeps taps and keys from a stale table.
 * @param {HTMLElement} parent
 * @param {import("../../net/types.js").TableLink} link
 * @returns {() => void}
 */
export function mountVeil(parent, link) {
  const veil = parent.appendChild(document.createElement("dialog"));
  veil.className = "veil";
  veil.setAttribute("aria-labelledby", "veil-title");
  veil.addEventListener("cancel", (event) => event.preventDefault());

  const stop = keepDrawn(link, () => {
    render(
      veil,
      // The title takes the focus, so that a key meant for the game does not follow the link.
      h("h2", { id: "veil-title", tabindex: -1, autofocus: true }, t("app.offline")),
      h("p", { class: "muted" }, t("app.offline.hint")),
      h("a", { href: "#/" }, t("app.home")),
    );
    if (link.state.online) veil.close();
    else if (!veil.open) veil.showModal();
  });
  return () => {
    stop();
    veil.remove();
  };
}
