// The section of a club's screen that lists a season's games, where the founder can strike one.

import { h } from "../../base/dom.js";
import { language, t } from "../../base/i18n.js";
import { showRefusal } from "../../parts/controls/toast.js";

/** @typedef {import("#server").ClubGame} ClubGame */

/**
 * @param {import("./screen.js").ClubPage} page
 * @returns {import("./screen.js").Section}
 */
export function gamesSection(page) {
  /** @type {import("#server").ClubGames} */
  let listed = { games: [], more: false };
  let season = 0;
  let pageNumber = 0;

  /** @param {ClubGame} game */
  function strikeButton({ id, struck }) {
    const onclick = () =>
      page.call("POST", "/strike", { game: id, struck: !struck }).then(page.refresh, showRefusal);
    return h("button", { class: "button small", onclick }, t(struck ? "club.undo" : "club.strike"));
  }

  /** @param {number} step @param {string} label */
  function turnButton(step, label) {
    function onclick() {
      pageNumber = Math.max(pageNumber + step, 0);
      page.refresh();
    }
    return h("button", { class: "button small", onclick }, t(label));
  }

  return {
    async fetch(club) {
      const wanted = page.season ?? club.season;
      if (wanted !== season) [season, pageNumber] = [wanted, 0];
      listed = await page.call("GET", `/seasons/${season}/games?page=${pageNumber}`);
    },
    draw: ({ you, founder }) =>
      listed.games.length > 0 &&
      h(
        "details",
        { class: "panel club-games" },
        h("summary", null, t("club.games")),
        h(
          "ul",
          { class: "club-rows" },
          listed.games.map((game) =>
            h("li", { key: game.id }, gameText(game), you === founder && strikeButton(game)),
          ),
        ),
        h(
          "div",
          { class: "button-row" },
          pageNumber > 0 && turnButton(-1, "club.games.newer"),
          listed.more && turnButton(1, "club.games.older"),
        ),
      ),
  };
}

/** @param {ClubGame} game */
function gameText({ ended_at, seats, struck, not_counted }) {
  const when = new Date(ended_at * 1000).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
  const players = seats.map(({ place, name, member }) =>
    h("span", { class: [member === null && "muted"] }, `${place}. `, h("bdi", null, name)),
  );
  const note = struck ? "struck" : not_counted;
  return h(
    "span",
    { class: "club-row-text" },
    h(struck ? "s" : "span", { class: "club-places" }, players),
    h("small", null, when, note && ` · ${t(`club.game.${note}`)}`),
  );
}
