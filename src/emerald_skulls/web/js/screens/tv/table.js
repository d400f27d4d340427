import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { inviteBase, qrCode } from "../lobby/invite.js";
import { cardRow } from "../table/card-row.js";
import { ledger } from "../table/info-panels.js";
import { seats } from "../table/seats.js";
import { altar, bank } from "../table/skull-area.js";
import { tray } from "../table/tray/tray.js";

/**
 * The table with nothing to press, and a way in for latecomers.
 * @param {import("../table/view-model.js").Outlook} outlook
 * @param {import("../../net/types.js").Server} server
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
