// The section of a club's screen with a season's table, its rules and its download.

import { h } from "../../base/dom.js";
import { language, t } from "../../base/i18n.js";
import { goblin } from "../../parts/board/goblin.js";
import { downloadButton } from "./download.js";

/** @typedef {import("#server").ClubView} Club */
/** @typedef {import("#server").SeasonTable} SeasonTable */

const RULES = ["members", "rules", "seats", "rating"];

/**
 * @param {import("./screen.js").ClubPage} page
 * @returns {import("./screen.js").Section}
 */
export function seasonSection(page) {
  /** @type {SeasonTable | null} */
  let table = null;

  /** @param {Club} club */
  function seasonChoice({ season: latest }) {
    /** @param {{target: HTMLSelectElement}} event */
    function onchange({ target }) {
      page.season = Number(target.value) === latest ? null : Number(target.value);
      page.refresh();
    }
    const options = Array.from({ length: latest }, (_, back) => latest - back).map((season) =>
      h(
        "option",
        { value: season, selected: season === table?.season },
        t("club.season", { season }),
      ),
    );
    return h("select", { key: latest, "aria-label": t("club.seasons"), onchange }, options);
  }

  return {
    async fetch(club) {
      table = await page.call("GET", `/seasons/${page.season ?? club.season}`);
    },
    draw: (club) =>
      table &&
      h(
        "section",
        { class: "panel stack club-season" },
        h(
          "header",
          { class: "club-heading" },
          h("div", null, h("h2", null, t("club.season", table)), h("p", null, spanOf(table))),
          club.season > 1 && seasonChoice(club),
        ),
        table.rows.length > 0
          ? [standings(table, club), downloadButton(club, table)]
          : h("p", { class: "muted" }, t("club.season.empty")),
        h(
          "details",
          null,
          h("summary", null, t("club.counts")),
          RULES.map((rule) => h("p", { class: "hint" }, t(`club.counts.${rule}`))),
        ),
      ),
  };
}

/** @param {SeasonTable} table */
function spanOf({ started_at, ended_at, games }) {
  /** @param {number} seconds */
  const day = (seconds) => new Date(seconds * 1000).toLocaleDateString(language());
  const days = ended_at
    ? `${day(started_at)} – ${day(ended_at)}`
    : t("club.season.since", { day: day(started_at) });
  return `${days} · ${t("club.season.games", { count: games })}`;
}

/**
 * @param {SeasonTable} table
 * @param {Club} club
 */
function standings({ rows }, { you }) {
  const columns = ["rank", "member", "rating", "games", "wins"];
  const headings = columns.map((name) => h("th", { scope: "col" }, t(`club.column.${name}`)));
  const lines = rows.map((row) =>
    h(
      "tr",
      { key: row.member, class: [row.member === you && "yours"] },
      h("td", null, row.rank),
      h("th", { scope: "row" }, h("span", null, goblin(row.goblin), h("bdi", null, row.name))),
      h("td", { class: "club-rating" }, row.rating),
      h("td", null, row.games),
      h("td", null, row.wins),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, lines));
}
