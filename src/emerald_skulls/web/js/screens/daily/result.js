// One's own result of the day, and the short text of it for a chat.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tenths } from "../../base/numbers.js";
import { copyFrom } from "../../parts/controls/link-to-copy.js";
import { toast } from "../../parts/controls/toast.js";
import { linkBase } from "../../parts/invite-address.js";

/** @typedef {import("#server").DailyView} Daily */
/** @typedef {import("#server").DailyResult} Result */

/**
 * What the server works out after the game. Each is missing while it does, and null if it failed.
 * @typedef {{master?: number | null, givenAway?: number | null}} Figures
 */

/**
 * @param {Daily} daily
 * @param {Result} own
 * @param {Figures} figures
 * @param {import("#server").ServerInfo} server
 */
export function result(daily, own, figures, server) {
  const standing = { place: own.place, players: daily.players };
  const review = daily.mine?.code && `#/review/${daily.mine.code}?seat=0`;
  return h(
    "section",
    { class: "panel stack daily-result" },
    h(
      "dl",
      null,
      figure("gears", own.gears, String),
      figure("master", figures.master, String),
      figure("given_away", figures.givenAway, tenths),
      figure("streak", daily.streak, String),
    ),
    h("p", { class: "daily-place" }, own.place ? t("daily.place", standing) : t("daily.late")),
    own.place && sharing(chatText(daily, own, figures, server)),
    review && h("a", { class: "button", href: review }, t("review.from_standings")),
    h("p", { class: "hint" }, t("daily.figures.hint")),
  );
}

/**
 * @param {string} name
 * @param {number | null | undefined} value
 * @param {(value: number) => string} format
 */
function figure(name, value, format) {
  const shown = value === undefined ? "…" : value === null ? "–" : format(value);
  return h("div", { "data-figure": name }, h("dt", null, t(`daily.${name}`)), h("dd", null, shown));
}

/**
 * Totals only: no roll, card or turn is in it, and its link leads to the reader's own game.
 * @param {Daily} daily
 * @param {Result} own
 * @param {Figures} figures
 * @param {import("#server").ServerInfo} server
 */
function chatText({ day, streak }, { gears }, { givenAway }, server) {
  const parts = [
    t("daily.chat.gears", { gears }),
    typeof givenAway === "number" && t("daily.chat.given_away", { gears: tenths(givenAway) }),
    streak && t("daily.chat.streak", { streak }),
  ];
  const totals = parts.filter(Boolean).join(" · ");
  return [t("daily.chat.title", { day }), totals, `${linkBase(server)}#/daily`].join("\n");
}

/** @param {string} text */
function sharing(text) {
  async function copy() {
    const box = /** @type {HTMLInputElement} */ (document.getElementById("daily-chat"));
    toast(t((await copyFrom(box)) ? "daily.copied" : "lobby.invite.copy_by_hand"));
  }
  // Closing the share sheet rejects too, and is no fault.
  const share = () =>
    navigator.share({ text }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  const box = { id: "daily-chat", class: "text-box", rows: 3, readonly: true, value: text };
  return h(
    "div",
    { class: "daily-sharing" },
    h("textarea", { ...box, "aria-label": t("daily.chat") }),
    h("button", { class: "button primary", "data-do": "copy", onclick: copy }, t("daily.copy")),
    "share" in navigator &&
      h("button", { class: "button brass", "data-do": "share", onclick: share }, t("daily.share")),
  );
}
