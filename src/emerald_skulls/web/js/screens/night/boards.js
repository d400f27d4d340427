// Draws a club night's tables, standings and winner, for phones and the big screen alike.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import { nameScale } from "./fit-text.js";

/** @typedef {import("#server").NightView} Night */
/** @typedef {import("../../base/dom.js").Child} Child */

/** @param {{member: number, name: string | null}} person */
export function nameOf({ member, name }) {
  return name ?? t("night.former", { member });
}

/** @param {{member: number, name: string | null}} person */
function nameLabel(person) {
  const name = nameOf(person);
  return h("bdi", { vars: { "--name-scale": nameScale(name) } }, name);
}

/** @param {Night} night */
export function progress({ over, round, tables }) {
  if (over) return t("night.over");
  if (round === 0) return t("night.checking_in");
  return t(isPlaying(tables) ? "night.round" : "night.round.done", { round });
}

/** @param {Night["tables"]} tables */
export function isPlaying(tables) {
  return tables.some(({ stage }) => stage === "playing");
}

/**
 * @param {Night} night
 * @param {(table: import("#server").NightTable) => Child} [footer]
 */
export function tableCards({ tables, you }, footer) {
  /** @param {import("#server").NightSeat} seat */
  const line = (seat) =>
    h(
      "li",
      { class: [seat.member === you?.member && "yours"] },
      nameLabel(seat),
      seat.points !== null && h("b", null, `+${seat.points}`),
    );
  const cards = tables.map((table) =>
    h(
      "li",
      { key: table.code, class: ["night-table", table.stage], "data-table": table.number },
      h(
        "header",
        null,
        h("h3", null, t("night.table", { number: table.number })),
        h("span", { class: "tag" }, t(`night.table.${table.stage}`)),
      ),
      h("ol", null, table.seats.map(line)),
      footer?.(table),
    ),
  );
  return h("ol", { class: "night-tables" }, cards);
}

/** @param {Night} night */
export function standingsList({ standings, you }) {
  const rows = standings.map((row) =>
    h(
      "li",
      { key: row.member, class: [row.member === you?.member && "yours"], "data-place": row.place },
      h("span", { class: "night-place" }, row.place),
      nameLabel(row),
      h("b", null, row.points),
    ),
  );
  return h("ol", { class: "night-standings", "aria-label": t("night.standings") }, rows);
}

/**
 * @param {import("#server").NightPerson[]} people
 * @param {(person: import("#server").NightPerson) => Child} [control]
 */
export function nameTags(people, control) {
  const tags = people.map((person) =>
    h("li", { key: person.member }, nameLabel(person), control?.(person)),
  );
  return h("ul", { class: "night-people" }, tags);
}

/** @param {Night} night one that is over */
export function winnerPanel({ standings }) {
  const winners = standings.filter(({ place }) => place === 1);
  const names = listOf(winners.map((winner) => `\u2068${nameOf(winner)}\u2069`));
  const headline = t(winners.length > 1 ? "night.winners" : "night.winner", { names });
  const onTie = standings.some(({ place, points }) => place > 1 && points === winners[0].points);
  return h(
    "section",
    { class: "panel night-winner" },
    h("img", { src: "favicon.svg", alt: "" }),
    h("h2", null, winners.length > 0 ? headline : t("night.no_games")),
    winners.length > 0 && h("p", null, t(onTie ? "night.score.tie" : "night.score", winners[0])),
  );
}

/**
 * Takes the page's place while there is no night to show. It is null while the night loads.
 * @param {import("./watch.js").Watch} watch
 */
export function troubleNotice({ trouble }) {
  const home = h("a", { class: "button", href: "#/" }, t("standings.home"));
  return trouble && notice(t("night.title"), refusalText(trouble), home);
}

/** @param {import("./watch.js").Watch} watch */
export function troubleLine({ trouble }) {
  return trouble && h("p", { class: "refusal", role: "status" }, refusalText(trouble));
}
