// The section of a club's page that leads to its night, and in which the founder starts one.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { showRefusal } from "../../parts/controls/toast.js";

/** @typedef {import("#server").LatestNight} LatestNight */

const LENGTHS = ["short", "full", "long"];

/**
 * @param {import("./screen.js").ClubPage} page
 * @returns {import("./screen.js").Section}
 */
export function nightSection({ call, redraw }) {
  /** @type {LatestNight} */
  let latest = { link: null, open: false };
  let length = "full";

  function start() {
    call("POST", "/night", { length }).then((/** @type {LatestNight} */ night) => {
      location.hash = `#/night/${night.link}`;
    }, showRefusal);
  }

  function starter() {
    const lengths = choice({
      name: "length",
      label: t("night.length"),
      options: LENGTHS.map((value) => ({ value, label: t(`lobby.length.${value}`) })),
      chosen: length,
      choose(value) {
        length = value;
        redraw();
      },
    });
    const button = { class: "button brass", "data-night": "start", onclick: start };
    return [
      h("p", { class: "muted" }, t("night.about")),
      lengths,
      h("button", button, t("night.start")),
    ];
  }

  /** @type {(look: string, words: string) => import("../../base/dom.js").Child} */
  const link = (look, words) => h("a", { class: look, href: `#/night/${latest.link}` }, words);

  return {
    async fetch() {
      latest = await call("GET", "/night");
    },
    banner: () => latest.open && link("button brass large", t("night.go")),
    draw({ you, founder }) {
      if (latest.open || (!latest.link && you !== founder)) return null;
      return h(
        "section",
        { key: "night", class: "panel stack" },
        h("h2", null, t("night.title")),
        you === founder && starter(),
        latest.link && link("button", t("night.last")),
      );
    },
  };
}
