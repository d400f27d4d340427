// Tells the table when this player is reading, and whether they are new to the game.

import { isNewcomer } from "../newcomer.js";

/**
 * Any open modal counts as reading: the cards, the rules, the aid, the log, the menu or a hint.
 * The server decides whether the game waits for it.
 * @param {import("../../net/connection.js").TableLink} link
 * @returns {() => void} stops
 */
export function reportStatus(link) {
  function report() {
    link.setStatus?.({ reading: document.querySelector("dialog.modal[open]") !== null });
  }

  // Watches the page, since a dialog that is simply removed fires no `close` event.
  const observer = new MutationObserver(report);
  if (link.state.you !== null) {
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    link.setStatus?.({ newcomer: isNewcomer() });
  }
  return () => observer.disconnect();
}
