// The bar at the top of every screen.

import { h, render } from "../../base/dom.js";
import { language, onLanguageChange, setLanguage, t } from "../../base/i18n.js";

/** @typedef {{openRules: () => void}} TableInBar */

/** @type {TableInBar | null} */
let table = null;

let draw = () => {};

/** @param {HTMLElement} header */
export function mountBar(header) {
  draw = () => render(header, bar());
  onLanguageChange(draw);
  draw();
}

/**
 * Tells the bar that a table is showing, so that the rules open over the game.
 * @param {TableInBar | null} present
 */
export function showTableInBar(present) {
  table = present;
  draw();
}

/** A place in the bar for a screen's own buttons. The screen removes it when it goes. */
export function addBarGroup() {
  const barGroup = document.createElement("div");
  document.getElementById("bar-groups")?.prepend(barGroup);
  return barGroup;
}

function bar() {
  const quiet = "button quiet small";
  const other = language() === "zh" ? "en" : "zh";
  return [
    h(
      "a",
      { class: ["bar-home", table && "at-table"], href: "#/", "aria-label": t("app.title") },
      h("img", { src: "favicon.svg", alt: "", width: 24, height: 24 }),
      h("span", null, t("app.title")),
    ),
    h("div", { id: "bar-groups" }),
    table
      ? h("button", { class: quiet, onclick: table.openRules }, t("app.rules"))
      : h("a", { class: quiet, href: "#/rules" }, t("app.rules")),
    h(
      "button",
      { class: quiet, id: "language", lang: other, onclick: () => setLanguage(other) },
      other === "zh" ? "中文" : "English",
    ),
  ];
}
