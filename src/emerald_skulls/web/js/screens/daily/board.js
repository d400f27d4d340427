// The day's board: the best scores, and one's own place below them.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @param {import("#server").DailyView} daily */
export function board({ board: lines, players }) {
  const heads = ["place", "player", "gears"].map((name) =>
    h("th", { scope: "col" }, t(`daily.board.${name}`)),
  );
  return h(
    "section",
    { class: "panel stack daily-board" },
    h("h2", null, t("daily.board")),
    h("p", { class: "muted" }, t("daily.players", { players })),
    lines === null && h("p", { class: "hint" }, t("daily.board.hidden")),
    Boolean(lines?.length) &&
      h(
        "table",
        { class: "figures" },
        h("thead", null, h("tr", null, heads)),
        h("tbody", null, lines?.map(row)),
      ),
  );
}

/** @param {import("#server").BoardLine} line */
function row({ place, name, gears, code, yours }) {
  const player = name === null ? t("daily.board.gone") : h("bdi", { translate: "no" }, name);
  return h(
    "tr",
    { class: yours && "best", "aria-current": yours },
    h("td", null, place),
    h("th", { scope: "row" }, code ? h("a", { href: `#/review/${code}?seat=0` }, player) : player),
    h("td", null, gears),
  );
}
