// Fetches a finished game's awards from its review, and draws them.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tablePath } from "../../net/api.js";
import { marker } from "../../parts/board/marker.js";

/** @typedef {import("#server").Award} Award */
/** @typedef {import("./screen.js").Finish} Finish */
/** @typedef {Award[] | "coming" | "failed"} FetchedAwards */

/**
 * Asks for the awards in the background. After a failure, the table's next change brings another
 * try. It has no time limit, since a review may wait in a queue.
 * @param {import("../../net/connection.js").TableLink} link
 * @param {(awards: FetchedAwards) => void} arrived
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
    asked = Boolean(review?.awards);
    if (!fetching.signal.aborted) arrived(review?.awards ?? "failed");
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
 * The awards, in a place that is kept for them while they are on their way.
 * @param {Finish} finish
 * @param {FetchedAwards} fetched
 */
export function awardShelf(finish, fetched) {
  const cards = finish.awards.map((award) => h("li", null, awardLink(finish, award)));
  const why = Array.isArray(fetched) ? "none" : fetched;
  return h(
    "section",
    { class: "award-shelf", "aria-label": t("ending.awards"), "aria-live": "polite" },
    cards.length > 0
      ? h("ul", { class: "awards" }, cards)
      : h("p", { class: why }, t(`ending.awards.${why}`)),
  );
}

/**
 * An award, as a link to its moment in the review.
 * @param {Finish} finish
 * @param {Award} award
 */
function awardLink(finish, award) {
  const { title, feat } = awardWording(finish, award);
  const name = finish.nameOf(award.seat);
  const href = `#/review/${finish.room.code}?seat=${award.seat}&step=${award.after}`;
  return h(
    "a",
    { href, "data-award": award.kind },
    h("b", null, title),
    " ",
    h("span", null, h("bdi", null, name), marker(award.seat, name)),
    h("small", null, feat),
  );
}
