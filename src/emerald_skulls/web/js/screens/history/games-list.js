// Draws a profile's games, running or finished: whose go it is, or the result and its review.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { percent } from "../../base/numbers.js";
import { shortDate } from "./progress.js";

/** @typedef {import("#server").MyGame} Game */

/**
 * @param {import("#server").MyGames} listed
 * @param {string[]} givenUp the codes of the games that were given up
 * @param {() => void} showMore
 */
export function gamesList({ games, next }, givenUp, showMore) {
  if (games.length === 0) return null;
  const more = { class: "button quiet", "data-games": "more", onclick: showMore };
  const rows = games.map((game) => row(game, givenUp.includes(game.code)));
  return h(
    "section",
    { class: "panel my-games" },
    h("h2", null, t("games.latest")),
    h("ul", null, rows),
    next && h("button", more, t("games.more")),
  );
}

/**
 * @param {Game} game
 * @param {boolean} isGivenUp
 */
function row(game, isGivenUp) {
  const { code, result, playable, seat, to_move, paused } = game;
  const waits = playable && !paused && !isGivenUp && to_move.includes(seat);
  const state = isGivenUp ? t("games.given_up") : stateOf(game);
  return h(
    "li",
    { "data-game": code },
    h(
      "div",
      null,
      h("b", { class: (waits || result?.won) && "good" }, state),
      h("p", { class: "game-scores" }, scores(game)),
      h("small", { class: "muted" }, details(game).join(" · ")),
    ),
    link(game, waits),
  );
}

/** @param {Game} game */
function stateOf({ stage, result, playable, paused, closed, players, to_move, seat }) {
  if (result) {
    if (result.won) return t("games.won");
    const isPlaced = players.length > 2 && result.counted === "played";
    if (result.counted === "void") return t("home.table.over");
    return isPlaced ? t("games.place", { place: result.place }) : t("games.lost");
  }
  if (closed) return t("night.closed.short");
  if (!playable) return t("games.seat_gone");
  if (stage === "lobby") return t("home.table.lobby");
  if (paused) return t("home.table.paused");
  if (to_move.includes(seat)) return t("home.table.your_go");
  return t("home.table.their_go", { name: players[to_move[0]].name });
}

/** @param {Game} game */
function scores({ players, opposition }) {
  const rival = opposition === null ? [] : [{ name: t("table.opposition"), gears: opposition }];
  return [...players, ...rival].map(({ name, gears }) =>
    h(
      "span",
      null,
      h("bdi", { translate: "no" }, name || t("games.deleted_player")),
      gears !== null && ` ${gears}`,
    ),
  );
}

/** @param {Game} game */
function details({ result, sat_at, occasion, accuracy }) {
  return [
    shortDate((result?.ended_at ?? sat_at) * 1000),
    occasion && t(`games.occasion.${occasion}`),
    accuracy !== null && t("review.accuracy", { accuracy: percent(accuracy) }),
    result && result.counted !== "played" && t(`games.counted.${result.counted}`),
  ].filter(Boolean);
}

/**
 * @param {Game} game
 * @param {boolean} waits for this player
 */
function link({ code, result, has_log, playable, closed }, waits) {
  if (!has_log || closed) return null;
  const props = {
    class: ["button small", waits && "primary"],
    href: result ? `#/review/${code}` : `#/t/${code}`,
  };
  const running = playable ? "games.go_on" : "games.watch";
  return h("a", props, t(result ? "history.review" : running));
}
