// Fetches a finished game's awards from its review, and draws them.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tablePath } from "../../net/api.js";
import { marker } from "../../parts/board/marker.js";

/** @typedef {import("#server").Award} Award */
/** @typedef {import("./screen.js").Finish} Finish */

/**
 * Asks for the awards in the background. After a failure, the table's next change brings another
 * try. It has no time limit, since a review may wait in a queue.
 * @param {import("../../net/connection.js").TableLink} link
 * @param {(awards: Award[]) => void} arrived
 * @returns {() => void} stops
 */
export function fetchAwards(link, arrived) {
  const path = tablePath(link.state.view.room.code, "/review?measure=win_chance");
  const fetching = new AbortController();
  let asked = false;

  async function ask() {
    if (asked) return;
    asked = true;
    const review = await fetch(path, { signal: fetching.signal })
      .then((response) => response.json())
      .catch(() => null);
    if (review?.awards) arrived(review.awards);
    else asked = false;
  }

  ask();
  const unsubscribe = link.subscribe(({ online }) => online && ask());
  return () => {
    unsubscribe();
    fetching.abort();
  };
}

/**
 * An award's title, and the feat with its figure.
 * @param {Finish} finish
 * @param {Award} award
 */
export function awardWording({ game }, { kind, figure, turn }) {
  const soloLuck = kind === "worst_luck" && game.opposition;
  const count = Math.round(kind === "best_bet" || soloLuck ? figure : figure * 100);
  return {
    title: t(`ending.award.${kind}`),
    feat: t(`ending.award.${kind}.${soloLuck ? "solo" : "feat"}`, { count, turn }),
  };
}

/**
 * The awards, each a link to its moment in the review.
 * @param {Finish} finish
 */
export function awardList(finish) {
  const items = finish.awards.map((award) => {
    const { title, feat } = awardWording(finish, award);
    const name = finish.nameOf(award.seat);
    const href = `#/review/${finish.room.code}?seat=${award.seat}&step=${award.after}`;
    return h(
      "li",
      null,
      h(
        "a",
        { href, "data-award": award.kind },
        marker(award.seat, name),
        h("span", null, h("b", null, title), " ", h("bdi", null, name), h("small", null, feat)),
      ),
    );
  });
  return items.length > 0 && h("ul", { class: "awards", "aria-label": t("ending.awards") }, items);
}
