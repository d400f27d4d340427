// The table during a game. Its parts draw an outlook; given no controls, they only show it.

import { h, render } from "../dom.js";
import { createSenses } from "../feel/senses.js";
import { onLanguageChange, t } from "../i18n.js";
import { loadStyles } from "../styles.js";
import { altar, bank } from "./altar.js";
import { createAnnouncer } from "./announcer.js";
import { createAutoPass } from "./auto-pass.js";
import { cardRow } from "./cards.js";
import { createControls } from "./controls.js";
import { msLeft } from "./countdown.js";
import { playEffects } from "./effects.js";
import { followKeyboard } from "./keyboard.js";
import { outlookOf } from "./outlook.js";
import { seats } from "./seats.js";
import { ledger, openSheet, sheetTabs } from "./sheets.js";
import { tray } from "./tray.js";

/** @typedef {import("../types.js").TableLink} TableLink */

/**
 * Which parts the table has.
 * @typedef {(outlook: import("./outlook.js").Outlook, controls: import("./controls.js").Controls) => import("../dom.js").Child} Layout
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
  loadStyles("css/board/board.css", "css/table/table.css").then(() => {
    if (wanted) unmount = showTable(container, link, layout);
  });
  return () => {
    wanted = false;
    unmount();
  };
}
