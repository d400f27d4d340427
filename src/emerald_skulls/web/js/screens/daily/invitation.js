// The panel that starts the daily game, or leads back into it.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { callApi } from "../../net/api.js";
import { ensureProfile } from "../../net/profile.js";
import { saveToken } from "../../net/seat-tokens.js";
import { nameField } from "../../parts/controls/form.js";

/**
 * @param {import("#server").DailyView} daily
 * @param {ReturnType<typeof import("../../parts/controls/form.js").requestForm>} form
 */
export function invitation({ seed, mine, streak }, form) {
  const look = { class: "button primary large", "data-do": "daily" };
  if (seed !== null) {
    if (!mine?.code) return null;
    const finish = h("a", { ...look, href: `#/t/${mine.code}` }, t("daily.go_on"));
    return h("section", { class: "panel stack" }, h("p", null, t("daily.late")), finish);
  }
  const known = streak !== null;
  return h(
    "section",
    { class: "panel stack" },
    h("p", null, t("daily.about")),
    known && streak > 0 && h("p", { class: "daily-streak" }, t("daily.keep_streak", { streak })),
    form(
      ({ name }) => play(known ? null : name),
      !known && nameField(),
      h("button", look, t(mine ? "daily.go_on" : "daily.play")),
    ),
    h("p", { class: "hint" }, t("daily.terms")),
  );
}

/** @param {string | null} name for a new profile, if this browser has none */
async function play(name) {
  if (name !== null) await ensureProfile(name);
  /** @type {import("#server").DailySeat} */
  const { code, token } = await callApi("POST", "api/daily", { body: {} });
  saveToken(code, token);
  location.hash = `#/t/${code}`;
}
