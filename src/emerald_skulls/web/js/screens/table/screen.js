// The table during a game. Its parts draw from a view model, and take taps only when they are also
// given the input state.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { createAlerts } from "./alerts.js";
import { playAnimations } from "./animations.js";
import { createAnnouncer } from "./announcer.js";
import { cardRow } from "./card-row.js";
import { infoDialog, infoTabs, logPanel } from "./info-panels.js";
import { createAutoPass } from "./input/auto-pass.js";
import { createInputState } from "./input/input-state.js";
import { followKeyboard } from "./input/keyboard.js";
import { seats } from "./seats.js";
import { bank, skullArea } from "./skull-area.js";
import { msLeft } from "./tray/countdown.js";
import { tray } from "./tray/tray.js";
import { viewModelOf } from "./view-model.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */

/**
 * Draws the table's parts. The TV has a layout of its own.
 * @typedef {(model: import("./view-model.js").ViewModel, input: import("./input/input-state.js").InputState) => import("../../base/dom.js").Child} Layout
 */

/** @type {Layout} */
function playersLayout(model, input) {
  return [
    h("div", { class: "seat-area" }, seats(model)),
    skullArea(model, input),
    bank(model),
    tray(model, input),
    cardRow(model, input),
    infoTabs(input),
    logPanel(model),
  ];
}

/**
 * @param {HTMLElement} container
 * @param {TableLink} link
 * @param {Layout} layout
 */
function showTable(container, link, layout) {
  const input = createInputState(link, draw);
  const keyboard = followKeyboard(container);
  const announce = createAnnouncer(container);
  const alerts = createAlerts();
  const autoPass = createAutoPass(link);
  let showing = true;
  let nextSecond = 0;

  function draw() {
    if (!showing) return;
    const model = viewModelOf(link.state);
    input.follow(model);
    render(
      container,
      h(
        "div",
        { class: ["table", model.recent && "recapping"], "data-phase": model.game.phase },
        h("h1", { class: "sr-only" }, t("table.title")),
        layout(model, input),
      ),
      infoDialog(model, input),
    );
    keyboard.refocus();
    clearTimeout(nextSecond);
    const left = msLeft(model.clock);
    if (left > 0) nextSecond = window.setTimeout(draw, (left % 1000) + 10);
  }

  draw();
  autoPass(viewModelOf(link.state));
  const table = /** @type {HTMLElement} */ (container.querySelector(".table"));
  const stopTranslating = onLanguageChange(draw);
  const unsubscribe = link.subscribe((state, events) => {
    input.sender.dropSeated(events);
    draw();
    const model = viewModelOf(state);
    announce(model, events);
    alerts.follow(model, events);
    autoPass(model);
    playAnimations(table, state.view.rules, events);
  });
  return () => {
    showing = false;
    clearTimeout(nextSecond);
    keyboard.stop();
    alerts.stop();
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
