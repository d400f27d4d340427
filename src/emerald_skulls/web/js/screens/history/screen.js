// The My games screen, at #/history: a profile's games and figures, and the solo history.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi } from "../../net/api.js";
import { carryOver } from "../../net/carry-over.js";
import { goblin } from "../../parts/board/goblin.js";
import { notice } from "../../parts/controls/notice.js";
import { retryNote } from "../../parts/controls/retry-note.js";
import { syncSoloHistory } from "../../parts/solo-history-sync.js";
import { accuracyChart, overall, records } from "./figures.js";
import { gamesList } from "./games-list.js";
import { soloHistory } from "./solo.js";

/** @typedef {import("#server").Refusal} Refusal */

/** Few enough at first that the figures under them are found on a phone. */
const FIRST_GAMES = 5;
const MORE_GAMES = 20;

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  await loadStyles(
    "css/parts/figures.css",
    "css/parts/board/board.css",
    "css/screens/history.css",
    "css/screens/my-games.css",
  );
  return mountMyGames;
}

/**
 * @param {string | null} before the `next` of the page before
 * @returns {Promise<import("#server").MyGames>}
 */
function fetchGames(before) {
  const query = before
    ? `limit=${MORE_GAMES}&before=${encodeURIComponent(before)}`
    : `limit=${FIRST_GAMES}`;
  return callApi("GET", `api/profiles/me/games?${query}`);
}

/** @param {HTMLElement} container */
function mountMyGames(container) {
  const solo = soloHistory(draw);
  /** @type {import("#server").UnfinishedTables} */
  let mine = { profile: null, tables: [] };
  /** @type {import("#server").MyGames} */
  let listed = { games: [], next: null };
  /** @type {import("#server").MyFigures | null} */
  let figures = null;
  /** @type {Refusal | null} */
  let refusal = null;
  let busy = false;
  let mounted = true;

  /** @param {() => Promise<void>} fetchSome */
  async function attempt(fetchSome) {
    if (busy) return;
    [busy, refusal] = [true, null];
    draw();
    try {
      await fetchSome();
    } catch (why) {
      if (why instanceof Error) throw why;
      refusal = /** @type {Refusal} */ (why);
    } finally {
      busy = false;
      draw();
    }
  }

  async function fetchAll() {
    mine = await carryOver();
    if (!mine.profile) return;
    const asked = callApi("GET", "api/profiles/me/figures");
    [listed, figures] = await Promise.all([fetchGames(null), asked]);
    draw();
    await syncSoloHistory();
  }

  async function fetchMore() {
    const { games, next } = await fetchGames(listed.next);
    listed = { games: [...listed.games, ...games], next };
  }

  const refresh = () => attempt(fetchAll).then(solo.fillIn);

  function draw() {
    if (!mounted) return;
    const play = h("a", { class: "button primary large", href: "#/" }, t("history.play"));
    const soloSections = solo.sections();
    const isEmpty = listed.games.length === 0 && !soloSections;
    if (isEmpty && !mine.profile && !busy && !refusal) {
      const elsewhere = h("p", { class: "hint" }, t("games.elsewhere"));
      render(container, notice(t("games.title"), t("history.empty"), play, elsewhere));
      return;
    }
    const givenUp = mine.tables.flatMap(({ code, given_up_at }) => (given_up_at ? code : []));
    render(
      container,
      h(
        "div",
        { class: "figures-page history", "aria-busy": busy },
        h("header", null, h("h1", null, t("games.title")), profileLink(mine.profile)),
        refusal && retryNote("home.tables.failed", refusal, refresh),
        isEmpty && figures && h("p", null, t("history.empty")),
        figures && overall(figures),
        gamesList(listed, givenUp, () => attempt(fetchMore)),
        figures && [records(figures), accuracyChart(figures)],
        soloSections,
        play,
      ),
    );
  }

  refresh();
  const stopTranslating = onLanguageChange(draw);
  return () => {
    mounted = false;
    solo.stop();
    stopTranslating();
  };
}

/** @param {import("#server").ProfileView | null} profile */
function profileLink(profile) {
  return h(
    "a",
    { class: "button profile-link", href: "#/me" },
    profile && [goblin(profile.goblin), h("bdi", { translate: "no" }, profile.name)],
    h("small", null, t("profile.title")),
  );
}
