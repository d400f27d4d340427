// The table during a game. Its parts draw an outlook; given no controls, they only show it.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { createSenses } from "./alerts.js";
import { playEffects } from "./animations.js";
import { createAnnouncer } from "./announcer.js";
import { cardRow } from "./card-row.js";
import { ledger, openSheet, sheetTabs } from "./info-panels.js";
import { createAutoPass } from "./input/auto-pass.js";
import { createControls } from "./input/input-state.js";
import { followKeyboard } from "./input/keyboard.js";
import { seats } from "./seats.js";
import { altar, bank } from "./skull-area.js";
import { msLeft } from "./tray/countdown.js";
import { tray } from "./tray/tray.js";
import { outlookOf } from "./view-model.js";

/** @typedef {import("../../net/types.js").TableLink} TableLink */

/**
 * Which parts the table has.
 * @typedef {(outlook: import("./view-model.js").Outlook, controls: import("./input/input-state.js").Controls) => import("../../base/dom.js").Child} Layout
 */

/** @type {Layout} */
function playersLayout(outlook, controls) {
  return [
    h("div", { class: "company" }, seats(outlook)),
    altar(outlook, controls),
    bank(outlook),
    tray(outlook, controls),
    cardRow(outlook, controls),
    sheetTabs(controls),
    ledger(outlook),
  ];
}

/**
 * @param {HTMLElement} container
 * @param {TableLink} link
 * @param {Layout} layout
 */
function showTable(container, link, layout) {
  const controls = createControls(link, draw);
  const keyboard = followKeyboard(container);
  const announce = createAnnouncer(container);
  const senses = createSenses();
  const autoPass = createAutoPass(link);
  let showing = true;
  let nextSecond = 0;

  function draw() {
    if (!showing) return;
    const outlook = outlookOf(link.state);
    controls.follow(outlook);
    render(
      container,
      h(
        "div",
        { class: ["table", outlook.recent && "recapping"], "data-phase": outlook.game.phase },
        h("h1", { class: "sr-only" }, t("table.title")),
        layout(outlook, controls),
      ),
      openSheet(outlook, controls),
    );
    keyboard.refocus();
    clearTimeout(nextSecond);
    const left = msLeft(outlook.clock);
    if (left > 0) nextSecond = window.setTimeout(draw, (left % 1000) + 10);
  }

  draw();
  autoPass(outlookOf(link.state));
  const table = /** @type {HTMLElement} */ (container.querySelector(".table"));
  const stopTranslating = onLanguageChange(draw);
  const unsubscribe = link.subscribe((state, events) => {
    controls.sender.hear(events);
    draw();
    const outlook = outlookOf(state);
    announce(outlook, events);
    senses.follow(outlook, events);
    autoPass(outlook);
    playEffects(table, state.view.rules, events);
  });
  return () => {
    showing = false;
    clearTimeout(nextSecond);
    keyboard.stop();
    senses.stop();
    stopTranslating();
    unsubscribe();
    container.replaceChildren();
  };
}

/**
 * @param {HTMLElement} container
 * @param {TableLink} link to a table whose game has begun
 * @param {Layout} layout
 * @returns {() => void} takes the table away
 */
export function mountTable(container, link, layout = playersLayout) {
  let wanted = true;
  let unmount = () => {};
  loadStyles("css/parts/board/board.css", "css/screens/table/table.css").then(() => {
    if (wanted) unmount = showTable(container, link, layout);
  });
  return () => {
    wanted = false;
    unmount();
  };
}
