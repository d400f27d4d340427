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
import { checkInCode } from "./invite.js";
import { watchNight } from "./watch.js";

/** @typedef {import("#server").NightView} Night */

/** The standings take a further column past this many rows. */
const MOST_ROWS = 20;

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
      const columns = [
        night.over ? winnerPanel(night) : [door(night), floor(night)],
        night.standings.length > 0 && standings(night),
      ];
      const header = h("header", null, title, troubleLine(watch));
      render(container, h("div", { class: "night-wall" }, header, h("div", null, columns)));
    }

    document.documentElement.classList.add("tv");
    const stops = [watch.stop, keepAwake(), offerFullScreen(), onLanguageChange(draw)];
    return () => {
      for (const stop of stops) stop();
      document.documentElement.classList.remove("tv");
    };
  };
}

/**
 * The round's tables, and whoever is waiting for the next.
 * @param {Night} night
 */
function floor(night) {
  const seated = new Set(night.tables.flatMap(({ seats }) => seats.map(({ member }) => member)));
  const waiting = night.present.filter(({ member }) => !seated.has(member));
  const crowded = night.tables.length > 4 || night.present.length > 16;
  return h(
    "section",
    { class: ["night-floor", crowded && "crowded", night.round === 0 && "gathering"] },
    night.round > 0 && tableCards(night),
    night.round > 0 && waiting.length > 0 && h("h2", null, t("night.next_round")),
    nameTags(waiting),
  );
}

/** @param {Night} night */
function standings(night) {
  const columns = Math.ceil(night.standings.length / MOST_ROWS);
  const vars = { "--rows": Math.ceil(night.standings.length / columns) };
  return h(
    "section",
    { class: ["panel night-ranks", night.standings.length > 12 && "crowded"], vars },
    h("h2", null, t("night.standings")),
    standingsList(night),
  );
}
