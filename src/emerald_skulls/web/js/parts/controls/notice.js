// A full-page notice.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/**
 * A message that takes the place of a screen.
 * @param {string} title
 * @param {string} hint
 * @param {...import("../../base/dom.js").Child} actions
 */
export function notice(title, hint, ...actions) {
  return h(
    "section",
    { class: "notice panel" },
    h("img", { src: "favicon.svg", alt: "", width: 64, height: 64 }),
    h("h1", null, title),
    h("p", { class: "muted" }, hint),
    actions,
  );
}

/**
 * Says that a screen failed to load, and offers a reload. A browser never fetches a failed module
 * again, so nothing else can mend it.
 * @param {HTMLElement} container
 */
export function mountFailure(container) {
  const reload = h(
    "button",
    { class: "button primary", onclick: () => location.reload() },
    t("app.reload"),
  );
  render(container, notice(t("app.failed"), t("app.failed.hint"), reload));
  return () => {};
}
