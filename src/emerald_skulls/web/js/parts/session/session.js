// Keeps a page connected to its table, and shows a notice when it can't connect.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { keepUntranslated } from "../../base/untranslated.js";
import { keepAwake } from "../../base/wake-lock.js";
import { OFFLINE, readCode } from "../../net/api.js";
import { connect } from "../../net/connection.js";
import { listTable } from "../../net/table-list.js";
import { castGoblins } from "../board/goblin-head.js";
import { notice } from "../controls/notice.js";
import { refusalText } from "../controls/toast.js";
import { mountOfflineDialog } from "./offline-dialog.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */

/** @param {string} part of an address */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * Keeps a browser's translator off the table's code and its players' names, and gives each seat
 * its goblin.
 * @param {TableLink} link
 * @returns {() => void} stops following them
 */
function followPlayers(link) {
  function update() {
    const { code, players, goblins } = link.state.view.room;
    keepUntranslated([code, ...players.map(({ name }) => name)]);
    castGoblins(goblins);
  }
  update();
  return link.subscribe(update);
}

/**
 * @param {HTMLElement} container
 * @param {string} typed the table's code, as the address has it
 * @param {object} options
 * @param {(code: string) => string | null} options.tokenFor
 * @param {(code: string) => Promise<boolean>} [options.findSeat] gets a token that the browser
 *   lacks. It runs while the page connects, which then connects again if there is one.
 * @param {(link: TableLink, reconnect: () => void) => (() => void)[]} options.mount shows the
 *   table, and returns the steps that take it away again
 * @returns {() => void} leaves
 */
export function openSession(container, typed, { tokenFor, findSeat, mount }) {
  const code = readCode(unescaped(typed));
  /** @type {(() => void)[]} */
  let undo = [];
  let message = () => /** @type {import("../../base/dom.js").Child} */ (null);
  let mayLookForSeat = true;
  let left = false;

  async function lookForSeat() {
    if (!findSeat || !mayLookForSeat) return;
    mayLookForSeat = false;
    try {
      const before = tokenFor(code);
      if ((await findSeat(code)) && tokenFor(code) !== before && !left) connectAfresh();
    } catch {
      mayLookForSeat = true;
    }
  }

  /** @param {typeof message} next */
  function showMessage(next) {
    message = next;
    render(container, message());
  }

  function tearDown() {
    for (const step of undo) step();
    undo = [];
  }

  /** @param {TableLink} link */
  function ready(link) {
    const { you, view } = link.state;
    if (you === null) lookForSeat();
    if (you !== null && view.room.stage !== "over") listTable(code);
    showMessage(() => null);
    undo.push(followPlayers(link), () => castGoblins([]));
    undo.push(...mount(link, connectAfresh), mountOfflineDialog(container, link), keepAwake());
  }

  function connectAfresh() {
    tearDown();
    const home = () => h("a", { class: "button primary", href: "#/" }, t("app.home"));
    const disconnect = connect(code, tokenFor(code), {
      ready,
      unreachable(why) {
        if (why === OFFLINE)
          showMessage(() => notice(t("app.offline"), t("app.offline.hint"), home()));
        else showMessage(() => notice(t("app.no_way_in"), refusalText(why), home()));
      },
      ended(refusal) {
        tearDown();
        showMessage(() => notice(t("app.no_way_in"), refusalText(refusal), home()));
      },
    });
    undo.push(disconnect);
  }

  const stopTranslating = onLanguageChange(() => showMessage(message));
  connectAfresh();
  if (!tokenFor(code)) lookForSeat();
  return () => {
    left = true;
    stopTranslating();
    tearDown();
  };
}
