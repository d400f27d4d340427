// Everything at #/t/CODE. It keeps the connection, and shows the scene that the table is in.

import { showTableInBar } from "../bar.js";
import { notice } from "../controls/notice.js";
import { h, render } from "../dom.js";
import { onLanguageChange, t } from "../i18n.js";
import { mountMenu } from "../menu/menu.js";
import { OFFLINE } from "../net/api.js";
import { readCode } from "../net/code.js";
import { connect } from "../net/connection.js";
import { tokenFor } from "../net/seats.js";
import { loadStyles } from "../styles.js";
import { refusalText } from "../toast.js";
import { followRematch, tendSeat } from "./duties.js";
import { showScenes } from "./scenes.js";
import { mountVeil } from "./veil.js";

/** @typedef {import("../types.js").TableLink} TableLink */

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  await loadStyles("css/room.css", "css/company.css", "css/menu.css", "css/board/board.css");
  return (container, typed) => mountRoom(container, readCode(unescaped(typed)));
}

/** @param {string} part of an address */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * @param {HTMLElement} container
 * @param {string} code
 */
function mountRoom(container, code) {
  /** @type {(() => void)[]} */
  let undo = [];
  let message = () => /** @type {import("../dom.js").Child} */ (null);

  /** @param {typeof message} next */
  function say(next) {
    message = next;
    render(container, message());
  }

  function leave() {
    for (const step of undo) step();
    undo = [];
    showTableInBar(null);
  }

  /** @param {TableLink} link */
  function ready(link) {
    say(() => null);
    showTableInBar({ openRules: () => openRules(link) });
    const menu = mountMenu(container, link);
    const visit = { link, reconnect: enter, openMenu: menu.open };
    undo.push(
      menu.stop,
      tendSeat(visit),
      showScenes(container, visit),
      followRematch(link),
      mountVeil(container, link),
    );
  }

  function enter() {
    leave();
    const home = () => h("a", { class: "button primary", href: "#/" }, t("app.home"));
    const disconnect = connect(code, tokenFor(code), {
      ready,
      unreachable(why) {
        if (why === OFFLINE) say(() => notice(t("app.offline"), t("app.offline.hint"), home()));
        else say(() => notice(t("app.no_way_in"), refusalText(why), home()));
      },
      ended(refusal) {
        leave();
        say(() => notice(t("app.no_way_in"), refusalText(refusal), home()));
      },
    });
    undo.push(disconnect);
  }

  /** @param {TableLink} link */
  async function openRules(link) {
    const { showRulesOver } = await import("../rules/screen.js");
    await showRulesOver(container, link.state.view.rules);
  }

  const stopTranslating = onLanguageChange(() => say(message));
  enter();
  return () => {
    stopTranslating();
    leave();
  };
}
