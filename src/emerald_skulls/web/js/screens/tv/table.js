import { h } from "../dom.js";
import { t } from "../i18n.js";
import { inviteBase, qrCode } from "../lobby/invite.js";
import { altar, bank } from "../table/altar.js";
import { cardRow } from "../table/cards.js";
import { seats } from "../table/seats.js";
import { ledger } from "../table/sheets.js";
import { tray } from "../table/tray.js";

/**
 * The table with nothing to press, and a way in for latecomers.
 * @param {import("../table/outlook.js").Outlook} outlook
 * @param {import("../types.js").Server} server
 */
export function tvTable(outlook, server) {
  const { code } = outlook.room;
  const base = inviteBase(server);
  return [
    h("div", { class: "company" }, seats(outlook)),
    altar(outlook),
    bank(outlook),
    tray(outlook),
    cardRow(outlook),
    h(
      "div",
      { class: "tv-corner" },
      base && qrCode(base, code),
      h("b", null, code),
      base && h("small", null, t("tv.watch")),
    ),
    ledger(outlook),
  ];
}
