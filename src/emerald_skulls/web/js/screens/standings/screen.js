// The standings: the scene of a table whose game is over, with the rematch and the review's link.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, tablePath } from "../../net/api.js";
import { tokenFor } from "../../net/seat-tokens.js";
import { OPPOSITION } from "../../parts/board/marker.js";
import { settlement } from "../../parts/board/settlement.js";
import { botsPaceChoice } from "../../parts/controls/bots-pace-choice.js";
import { downloadLink } from "../../parts/controls/download.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { checkDice } from "../../parts/dice-check/panel.js";
import { goToRematch } from "../../parts/session/rematch.js";
import { isAboutToLeave, showingResult } from "../../parts/session/result-seen.js";
import { redrawOnChange } from "../../parts/session/scenes.js";
import { tallyPanel } from "../../parts/session/tally.js";
import { isNewBest, playedGames } from "../../parts/solo-history.js";
import { nightLink } from "../night/at-table.js";
import { log } from "../table/log.js";
import { awardShelf, fetchAwards } from "./awards.js";
import { resultHeading } from "./headline.js";
import { resultPicture } from "./picture/dialog.js";
import { podium } from "./podium.js";
import { ranking } from "./ranking.js";

/**
 * A finished game, as the standings read it.
 * @typedef {object} Finish
 * @property {import("#server").RoomView} room
 * @property {import("#server").GameView} game
 * @property {import("#server").ResultView} result
 * @property {import("#server").RulesView} rules
 * @property {import("#server").Award[]} awards none until the review has come
 * @property {number | null} par
 * @property {number[]} hints how many each seat had
 * @property {number[]} stoodIn the seats that a bot played for a while
 * @property {number | null} yourSeat null on a shared device too, where "you" could be anyone
 * @property {(seat: number) => string} nameOf
 */

const FALLING_GEARS = 14;

/** @returns {Promise<import("../../parts/session/scenes.js").MountScene>} */
export async function load() {
  await loadStyles(
    "css/screens/standings.css",
    "css/screens/awards-and-picture.css",
    "css/parts/tally.css",
    "css/parts/board/board.css",
    "css/parts/dice-check.css",
    "css/screens/table/log.css",
  );
  return (container, { link }) => {
    /** @type {import("./awards.js").FetchedAwards} */
    let awards = "coming";
    const draw = () =>
      render(container, standings(link.state, { awards, dicePanel: dicePanel(), picture }, draw));
    const picture = resultPicture(draw);
    const dicePanel = checkDice(link.state.view, draw);
    const stops = [
      showingResult(link.state),
      redrawOnChange(link, draw),
      fetchAwards(link, (fetched) => {
        awards = fetched;
        draw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  };
}

/**
 * @param {import("../../net/connection.js").TableState} state
 * @param {object} parts
 * @param {import("./awards.js").FetchedAwards} parts.awards
 * @param {import("../../base/dom.js").Child} parts.dicePanel
 * @param {ReturnType<typeof resultPicture>} parts.picture
 * @param {() => void} redraw
 */
function standings(state, { awards, dicePanel, picture }, redraw) {
  const { room, game, rules } = state.view;
  if (!game?.result) return null;
  const seat = room.players.findIndex(({ id }) => id === state.you);
  const isShared = room.players.some(({ keeper }) => keeper !== null && keeper === state.you);
  /** @type {Finish} */
  const finish = {
    room,
    game,
    result: game.result,
    rules,
    awards: Array.isArray(awards) ? awards : [],
    par: room.par,
    hints: room.hints?.used ?? [],
    stoodIn: room.stood_in ?? [],
    yourSeat: seat < 0 || isShared ? null : seat,
    nameOf: (seat) => (seat === OPPOSITION ? t("table.opposition") : room.players[seat].name),
  };
  const lastTurn =
    game.last_turn &&
    h(
      "details",
      { class: "panel" },
      h("summary", null, t("table.last_turn")),
      settlement(rules, game.last_turn, finish.nameOf),
    );
  const wholeLog = h(
    "details",
    { class: "panel standings-log" },
    h("summary", null, t("table.log")),
    log({ rules, nameOf: finish.nameOf, log: state.log }),
  );
  const tally = tallyPanel(room);
  const isCrowded = tally !== null || room.players.length > 3;
  return h(
    "div",
    { class: ["standings", isCrowded && "crowded"] },
    game.result.winners.length > 0 && shower(),
    h("header", null, podium(finish), resultHeading(finish)),
    h(
      "div",
      { class: "stack" },
      ranking(finish),
      tally,
      awardShelf(finish, awards),
      h("div", { class: "standings-onward" }, nextStep(state)),
      botsPaceChoice(state, redraw),
      otherSteps(state, picture.button()),
      dicePanel,
      lastTurn,
      wholeLog,
    ),
    picture.dialog(finish),
  );
}

function shower() {
  // Scatter the gears by steps coprime with their range, so that each redraw is the same.
  const gears = Array.from({ length: FALLING_GEARS }, (_, index) =>
    h("i", { vars: { "--across": (index * 37) % 96, "--wait": (index * 5) % FALLING_GEARS } }),
  );
  return h("div", { class: "gear-shower" }, gears);
}

/**
 * The one step that stands out: to the rematch, the club night, or the day's result.
 * @param {import("../../net/connection.js").TableState} state
 */
function nextStep(state) {
  const { code, rematch, night, daily, players } = state.view.room;
  const look = "button primary large";
  if (night) return state.you !== null && nightLink(night, code);
  if (daily) {
    const link = { class: look, "data-do": "daily", href: `#/daily/${daily}` };
    return h("a", link, t("daily.to_result"));
  }
  if (state.you === null && !rematch) return null;
  const again = { class: look, "data-do": "rematch", onclick: () => playAgain(state) };
  const hint = t(isAboutToLeave(code) ? "standings.rematch.soon" : "standings.rematch.hint");
  return [
    h("button", again, t(rematch ? "standings.rematch.join" : "standings.rematch")),
    players.length > 1 && h("p", { class: "hint" }, hint),
  ];
}

/**
 * @param {import("../../net/connection.js").TableState} state
 * @param {import("../../base/dom.js").Child} pictureButton
 */
function otherSteps(state, pictureButton) {
  const { code } = state.view.room;
  const record = { path: tablePath(code, "/record"), name: `emerald-skulls-${code}.json`, code };
  return h(
    "div",
    { class: "standings-next" },
    h("div", null, reviewLink(state), pictureButton),
    h(
      "div",
      null,
      historyLink(state.view),
      clubsLink(state),
      downloadLink(record, t("standings.record"), "button quiet"),
      h("a", { class: "button quiet", href: "#/" }, t("standings.home")),
    ),
  );
}

/** @param {import("../../net/connection.js").TableState} state */
function reviewLink({ you, view: { room } }) {
  const seat = room.players.findIndex(({ id }) => id === you);
  const href = `#/review/${room.code}${seat < 0 ? "" : `?seat=${seat}`}`;
  return h("a", { class: "button to-review", href }, t("review.from_standings"));
}

/** @param {import("../../net/connection.js").TableState} state */
function playAgain(state) {
  const { code, rematch } = state.view.room;
  if (rematch) goToRematch(state, rematch);
  else {
    const from = location.hash;
    callApi("POST", tablePath(code, "/rematch"), { token: tokenFor(code) }).then(
      (next) => location.hash === from && goToRematch(state, next.code),
      showRefusal,
    );
  }
}

/**
 * The way from a club's game to its season table. A table doesn't know its club's secret link.
 * @param {import("../../net/connection.js").TableState} state
 */
function clubsLink({ you, view: { room } }) {
  if (!room.club || room.night || you === null) return null;
  return h("a", { class: "button quiet", href: "#/clubs" }, t("club.list"));
}

/**
 * The link from a solo game's standings to the history. It says so when the score is a new best.
 * @param {import("#server").TableView} view
 */
function historyLink({ dice }) {
  const game = playedGames().find(({ id }) => id === dice.commitment);
  if (!game) return null;
  const isBest = isNewBest(game);
  return h(
    "a",
    { class: ["button", isBest ? "brass" : "quiet"], "data-do": "history", href: "#/history" },
    t(isBest ? "history.new_best" : "history.title"),
  );
}
