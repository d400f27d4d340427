import { h } from "../../base/dom.js";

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
