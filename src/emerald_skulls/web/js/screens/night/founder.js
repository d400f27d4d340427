// The founder's controls on a club night's page.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { isPlaying, nameOf } from "./boards.js";

/** @typedef {import("./screen.js").Page} Page */

/** @param {Page} page */
export function dealPanel({ night, send, confirm }) {
  const { round, present, tables } = night;
  const busy = isPlaying(tables);
  const deal = {
    class: "button primary large",
    "data-night": "deal",
    disabled: busy || present.length < 2,
    onclick: () => send("/rounds", { after: round }),
  };
  const end = {
    class: "button",
    "data-night": "end",
    disabled: busy,
    onclick: () => confirm(t("night.end"), t("night.end.warning"), () => send("/end")),
  };
  const screen = { class: "button", href: `#/night/${night.link}/screen`, target: "_blank" };
  return h(
    "section",
    { key: "deal", class: "panel stack" },
    h("button", deal, t("night.deal", { round: round + 1 })),
    h(
      "p",
      { class: "hint" },
      t(busy ? "night.deal.wait" : "night.deal.hint", { count: present.length }),
    ),
    h(
      "div",
      { class: "night-actions" },
      h("a", screen, t("night.big_screen")),
      h("button", end, t("night.end")),
    ),
  );
}

/**
 * @param {Page} page
 * @param {import("#server").NightTable} table
 */
export function closeButton({ night, send, confirm }, { number }) {
  const close = () => send("/close", { round: night.round, table: number });
  const onclick = () => confirm(t("night.close"), t("night.close.warning", { number }), close);
  return h("button", { class: "button small", "data-night": "close", onclick }, t("night.close"));
}

/**
 * @param {Page} page
 * @param {import("#server").NightPerson} person
 */
export function checkOutButton({ send, confirm }, person) {
  const name = nameOf(person);
  const checkOut = () => send("/check-out", { member: person.member });
  const props = {
    class: "button quiet small",
    "aria-label": t("night.check_out.name", { name }),
    onclick: () => confirm(t("night.check_out"), t("night.check_out.warning", { name }), checkOut),
  };
  return h("button", props, "✕");
}
