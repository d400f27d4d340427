// A club night on a big screen, at #/night/LINK/screen: the check-in code, the tables, the
// standings, and at the end the winner. It needs no profile, and never goes to a seat.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { keepAwake } from "../../base/wake-lock.js";
import { fetchServerInfo } from "../../net/api.js";
import { offerFullScreen } from "../../parts/controls/full-screen.js";
import {
  nameTags,
  progress,
  standingsList,
  tableCards,
  troubleLine,
  troubleNotice,
  winnerPanel,
} from "./boards.js";
import { fitText } from "./fit-text.js";
import { checkInCode } from "./invite.js";
import { watchNight } from "./watch.js";

/** @typedef {import("#server").NightView} Night */

/** The standings take a second column past this many rows. */
const MOST_ROWS = 14;

/** More latecomers than this get a whole row, in place of a cell beside the tables. */
const MOST_IN_A_CELL = 4;

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const styles = loadStyles("css/screens/night/big-screen.css");
  const [server] = await Promise.all([fetchServerInfo({ afresh: true }), styles]);

  return (container, link) => {
    const qrCode = checkInCode(server, draw);
    const watch = watchNight(link, draw);

    /** @param {Night} night */
    function door(night) {
      return h(
        "section",
        { class: "panel night-door" },
        qrCode(night),
        h("h2", null, t("night.scan")),
        h("p", null, t("night.present", { count: night.present.length })),
      );
    }

    function draw() {
      const { night } = watch;
      if (!night) return render(container, troubleNotice(watch));
      const title = h(
        "h1",
        null,
        h("bdi", null, night.club.name),
        h("span", null, progress(night)),
      );
      const columns = [stage(night, door), night.standings.length > 0 && standings(night)];
      const header = h("header", null, title, troubleLine(watch));
      render(container, h("div", { class: "night-wall" }, header, h("div", null, columns)));
      fit();
    }

    function fit() {
      for (const box of container.querySelectorAll(".fitted")) {
        fitText(/** @type {HTMLElement} */ (box));
      }
    }

    document.documentElement.classList.add("tv");
    window.addEventListener("resize", fit);
    const stops = [watch.stop, keepAwake(), offerFullScreen(), onLanguageChange(draw)];
    return () => {
      for (const stop of stops) stop();
      window.removeEventListener("resize", fit);
      document.documentElement.classList.remove("tv");
    };
  };
}

/**
 * What fills the screen beside the standings: who has come, the round's tables, or the winner.
 * @param {Night} night
 * @param {(night: Night) => import("../../base/dom.js").Child} door
 */
function stage(night, door) {
  if (night.over) return h("div", { class: "night-ovation fitted" }, winnerPanel(night));
  if (night.round === 0) {
    return [door(night), h("div", { class: "night-gathering fitted" }, nameTags(night.present))];
  }
  const cells = [tableCards(night), door(night), latecomers(night)];
  return h("div", { class: "night-floor fitted" }, cells);
}

/** @param {Night} night */
function latecomers({ tables, present }) {
  const seated = new Set(tables.flatMap(({ seats }) => seats.map(({ member }) => member)));
  const waiting = present.filter(({ member }) => !seated.has(member));
  if (waiting.length === 0) return null;
  return h(
    "section",
    { class: ["panel night-waiting", waiting.length > MOST_IN_A_CELL && "crowded"] },
    h("h2", null, t("night.next_round")),
    nameTags(waiting),
  );
}

/** @param {Night} night */
function standings(night) {
  return h(
    "section",
    { class: ["panel night-ranks fitted", night.standings.length > MOST_ROWS && "crowded"] },
    h("h2", null, t("night.standings")),
    standingsList(night),
  );
}
