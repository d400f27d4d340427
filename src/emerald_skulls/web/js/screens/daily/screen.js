// The daily game's screen, at #/daily and #/daily/DAY: the way in, and afterwards the result.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo, tablePath } from "../../net/api.js";
import { refreshName } from "../../net/profile.js";
import { requestForm } from "../../parts/controls/form.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import { board } from "./board.js";
import { invitation } from "./invitation.js";
import { proof } from "./proof.js";
import { result } from "./result.js";

/** @typedef {import("#server").DailyView} Daily */
/** @typedef {import("#server").Refusal} Refusal */

/** How often the page asks again, for the board, the time left and the next day. */
const REFRESH_MS = 60_000;

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server] = await Promise.all([
    fetchServerInfo(),
    loadStyles("css/parts/figures.css", "css/screens/daily.css"),
    refreshName(),
  ]);
  return (container, day) => mountDaily(container, server, day);
}

/**
 * @param {HTMLElement} container
 * @param {import("#server").ServerInfo} server
 * @param {string} [day] today's, if none is given
 */
function mountDaily(container, server, day) {
  const form = requestForm(draw);
  let mounted = true;
  /** @type {Daily | null} */
  let daily = null;
  /** @type {Refusal | null} */
  let refusal = null;
  /** @type {import("./result.js").Figures} */
  let figures = {};

  async function refresh() {
    if (document.hidden && daily) return;
    try {
      /** @type {Daily} */
      const latest = await callApi("GET", `api/daily${day ? `?day=${day}` : ""}`);
      if (latest.day !== daily?.day) figures = {};
      daily = latest;
      if (latest.mine?.result) fetchFigures(latest.day, latest.mine.code, figures);
    } catch (fault) {
      if (fault instanceof Error) throw fault;
      refusal = /** @type {Refusal} */ (fault);
    }
    draw();
  }

  /**
   * Fetches what takes the server a while. What fails is tried again at the next refresh.
   * @param {string} day
   * @param {string | null} code null once the game is deleted
   * @param {import("./result.js").Figures} into
   */
  function fetchFigures(day, code, into) {
    /**
     * @param {keyof typeof into} name
     * @param {string} path
     * @param {(answer: any) => number} read
     */
    async function fill(name, path, read) {
      if (typeof into[name] === "number") return;
      into[name] = await callApi("GET", path).then(read, () => null);
      draw();
    }
    fill("master", `api/daily/${day}/master`, ({ gears }) => gears);
    if (code) fill("givenAway", tablePath(code, "/review"), gearsGivenAway);
    else into.givenAway = null;
  }

  function draw() {
    if (!mounted) return;
    if (daily) {
      const own = daily.mine?.result;
      const panel = own ? result(daily, own, figures, server) : invitation(daily, form);
      render(container, page(daily, panel));
    } else if (refusal) {
      render(container, notice(t("daily.title"), refusalText(refusal), day && toToday()));
    }
  }

  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  const stopTranslating = onLanguageChange(draw);
  return () => {
    mounted = false;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refresh);
    stopTranslating();
  };
}

/**
 * @param {Daily} daily
 * @param {import("../../base/dom.js").Child} ownGame
 */
function page(daily, ownGame) {
  const isOver = daily.seed !== null;
  const minutes = Math.ceil(daily.ends_in / 60);
  const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return h(
    "div",
    { class: "figures-page daily" },
    h(
      "header",
      null,
      h("h1", null, t("daily.title")),
      h("p", { class: "muted" }, `${daily.day} · ${t(isOver ? "daily.over" : "daily.left", left)}`),
    ),
    ownGame,
    isOver && toToday(),
    board(daily),
    h("p", { class: "hint daily-caveat" }, t("daily.second_profile")),
    proof(daily),
  );
}

/** @param {import("#server").FileReview} review */
function gearsGivenAway({ players }) {
  return Math.max(0, players[0].mistakes);
}

function toToday() {
  return h("a", { class: "button brass", href: "#/daily" }, t("daily.to_today"));
}
