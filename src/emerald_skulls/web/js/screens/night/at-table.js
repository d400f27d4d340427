// What a table that was dealt at a club night does for its players: it follows the night.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { addBarGroup } from "../../parts/controls/top-bar.js";
import { watchNight } from "./watch.js";

/**
 * Goes to the player's next seat when one is dealt, and to the night's page when this table is
 * closed or the night ends. The top bar gets a link to that page.
 * @param {import("../../net/connection.js").TableState} state
 * @returns {() => void} stops following
 */
export function followNight({ you, view }) {
  const { night: id, code, closed } = view.room;
  if (id === null || you === null) return () => {};
  let wasOpen = false;
  const watch = watchNight(id, () => {
    const { night } = watch;
    if (!night) return;
    const seat = night.you?.table;
    const isClosed = night.tables.some((table) => table.code === code && table.stage === "closed");
    // The result of a night that was over when the page opened stays on show.
    if (seat && seat !== code) location.replace(`#/t/${seat}`);
    else if (closed || isClosed || (night.over && wasOpen))
      location.replace(`#/night/${night.link}`);
    wasOpen = !night.over;
    document.documentElement.classList.toggle("night-over", night.over);
  });

  const barGroup = addBarGroup();
  const link = {
    class: "button quiet small",
    "data-night": "open",
    href: `#/night/${id}?from=${code}`,
  };
  const cup = h("img", { src: "art/home/clubs.svg", alt: "", width: 20, height: 20 });
  const draw = () => render(barGroup, h("a", { ...link, "aria-label": t("night.title") }, cup));
  const stopTranslating = onLanguageChange(draw);
  draw();
  return () => {
    watch.stop();
    document.documentElement.classList.remove("night-over");
    stopTranslating();
    barGroup.remove();
  };
}

/**
 * Takes the place of the rematch in a dealt table's standings.
 * @param {string} id the night's
 * @param {string} code this table's
 */
export function nightLink(id, code) {
  const link = { class: "button primary large", href: `#/night/${id}?from=${code}` };
  const hint = h("p", { class: "hint next-deal" }, t("night.standings.hint"));
  return [h("a", link, t("night.standings")), hint];
}
