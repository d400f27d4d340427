// The QR code by which people check in at a club night.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { qrCode } from "../../parts/controls/qr-code.js";
import { inviteBase } from "../../parts/invite-address.js";
import { howToOpenUp } from "../lobby/invite.js";
import { callNight } from "./watch.js";

/**
 * Returns what draws the code, which it fetches once for each address. If that fails, the next
 * drawing tries again.
 * @param {import("#server").ServerInfo} server
 * @param {() => void} redraw
 */
export function checkInCode(server, redraw) {
  /** @type {Map<string, string[] | null>} by address; null while it is being fetched */
  const codes = new Map();

  /** @param {import("#server").NightView} night */
  return ({ link }) => {
    const base = inviteBase(server);
    if (!base) return [h("p", { class: "hint" }, t("lobby.closed")), howToOpenUp()];
    const address = base + link;
    if (!codes.has(address)) {
      codes.set(address, null);
      callNight(link, "POST", "/invite", { base }).then(
        (/** @type {import("#server").Invitation} */ { qr }) => {
          codes.set(address, qr);
          redraw();
        },
        () => codes.delete(address),
      );
    }
    const rows = codes.get(address);
    return h("div", { class: "night-qr" }, rows && qrCode(rows, t("night.scan")));
  };
}
