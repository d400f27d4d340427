// Keeps a page connected to its table, and says so when there is no way in.

import { notice } from "../controls/notice.js";
import { h, render } from "../dom.js";
import { keepAwake } from "../feel/awake.js";
import { onLanguageChange, t } from "../i18n.js";
import { OFFLINE } from "../net/api.js";
import { readCode } from "../net/code.js";
import { connect } from "../net/connection.js";
import { refusalText } from "../toast.js";
import { mountVeil } from "./veil.js";

/** @typedef {import("../types.js").TableLink} TableLink */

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
  let message = () => /** @type {import("../dom.js").Child} */ (null);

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
