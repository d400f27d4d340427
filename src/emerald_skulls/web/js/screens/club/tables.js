// The section of a club's screen in which members open a table, or go to one that is open.

import { h } from "../../base/dom.js";
import { language, listOf, t } from "../../base/i18n.js";
import { saveToken } from "../../net/seat-tokens.js";
import { requestForm } from "../../parts/controls/form.js";

/** @typedef {import("#server").ClubTable} ClubTable */

/**
 * @param {import("./screen.js").ClubPage} page
 * @returns {import("./screen.js").Section}
 */
export function tablesSection({ call, redraw }) {
  /** @type {ClubTable[]} */
  let tables = [];
  const form = requestForm(redraw);

  async function openTable() {
    /** @type {import("#server").TableOpened} */
    const { code, token } = await call("POST", "/tables", { language: language() });
    if (token) saveToken(code, token);
    location.hash = `#/t/${code}`;
  }

  return {
    async fetch({ you }) {
      tables = you === null ? [] : (await call("GET", "/tables")).tables;
    },
    draw: ({ you }) =>
      you !== null &&
      h(
        "section",
        { class: "panel stack club-tables" },
        tables.length > 0 && [
          h("h2", null, t("club.tables")),
          h("ul", { class: "club-rows" }, tables.map(tableRow)),
        ],
        form(openTable, null, h("button", { class: "button primary large" }, t("club.open"))),
      ),
  };
}

/** @param {ClubTable} table */
function tableRow({ code, players, started, yours }) {
  const action = yours ? "club.table.yours" : `club.table.${started ? "watch" : "sit"}`;
  return h(
    "li",
    { key: code },
    h(
      "span",
      { class: "club-row-text" },
      h("bdi", null, listOf(players)),
      h("small", null, `${code} · ${t(started ? "club.table.playing" : "club.table.waiting")}`),
    ),
    h("a", { class: "button", href: `#/t/${code}` }, t(action)),
  );
}
