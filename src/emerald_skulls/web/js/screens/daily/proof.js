// The day's commitment, and the seed of a day that is over.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { sha256Hex } from "../../parts/dice-check/sha256.js";

/** @param {import("#server").DailyView} daily */
export function proof(daily) {
  const { previous } = daily;
  return [
    previous &&
      h(
        "a",
        { class: "button", "data-do": "previous", href: `#/daily/${previous.day}` },
        t("daily.previous", previous),
      ),
    h(
      "details",
      { class: "panel daily-proof" },
      h("summary", null, t("daily.proof")),
      h("p", { class: "hint" }, t("daily.proof.about")),
      ofDay(daily),
      previous && ofDay(previous),
    ),
  ];
}

/** @param {import("#server").DayProof} proof */
function ofDay({ day, commitment, seed }) {
  const verdict = seed && (sha256Hex(seed) === commitment ? "daily.seed.fits" : "dice.fault.seed");
  return h(
    "dl",
    { "data-day": day },
    h("dt", null, t("daily.commitment", { day })),
    h("dd", null, h("code", null, commitment)),
    h("dt", null, t("daily.seed", { day })),
    h("dd", null, verdict ? [h("code", null, seed), t(verdict)] : t("daily.seed.secret")),
  );
}
