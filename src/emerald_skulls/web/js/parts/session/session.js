// Keeps a page connected to its table, and says so when there is no way in.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { keepAwake } from "../../base/wake-lock.js";
import { OFFLINE } from "../../net/api.js";
import { readCode } from "../../net/code.js";
import { connect } from "../../net/connection.js";
import { notice } from "../controls/notice.js";
import { refusalText } from "../controls/toast.js";
import { mountVeil } from "./offline-dialog.js";

/** @typedef {import("../../net/types.js").TableLink} TableLink */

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
 * @param {string} typed the table's code, as the address has it
 * @param {object} guest
 * @param {(code: string) => string | null} guest.tokenFor
 * @param {(link: TableLink, reconnect: () => void) => (() => void)[]} guest.arrive shows the
 *   table, and returns the steps that take it away again
 * @returns {() => void} leaves
 */
export function stayAtTable(container, typed, { tokenFor, arrive }) {
  const code = readCode(unescaped(typed));
  /** @type {(() => void)[]} */
  let undo = [];
  let message = () => /** @type {import("../../base/dom.js").Child} */ (null);

  /** @param {typeof message} next */
  function say(next) {
    message = next;
    render(container, message());
  }

  function leave() {
    for (const step of undo) step();
    undo = [];
  }

  /** @param {TableLink} link */
  function ready(link) {
    say(() => null);
    undo.push(...arrive(link, enter), mountVeil(container, link), keepAwake());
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

  const stopTranslating = onLanguageChange(() => say(message));
  enter();
  return () => {
    stopTranslating();
    leave();
  };
}
