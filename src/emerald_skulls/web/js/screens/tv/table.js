// The TV's layout of the table.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { inviteBase } from "../../parts/invite-address.js";
import { qrCode } from "../lobby/invite.js";
import { cardRow } from "../table/card-row.js";
import { logPanel } from "../table/info-panels.js";
import { seats } from "../table/seats.js";
import { bank, skullArea } from "../table/skull-area.js";
import { tray } from "../table/tray/tray.js";

/**
 * Draws the table with nothing to press, and a QR code for latecomers.
 * @param {import("../table/view-model.js").ViewModel} model
 * @param {import("#server").ServerInfo} server
 */
export function tvTable(model, server) {
  const { code } = model.room;
  const base = inviteBase(server);
  return [
    h("div", { class: "seat-area" }, seats(model)),
    skullArea(model),
    bank(model),
    tray(model),
    cardRow(model),
    h(
      "div",
      { class: "tv-corner" },
      base && qrCode(base, code),
      h("b", null, code),
      base && h("small", null, t("tv.watch")),
    ),
    logPanel(model),
  ];
}
