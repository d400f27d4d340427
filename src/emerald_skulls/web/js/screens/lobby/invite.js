// Draws the invitation to a table: its code, its link and its QR code.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tablePath } from "../../net/api.js";
import { linkToCopy } from "../../parts/controls/link-to-copy.js";
import { addressChooser, inviteBase } from "../../parts/invite-address.js";

/**
 * @param {Pick<import("./screen.js").Lobby, "room" | "server">} lobby
 * @param {() => void} redraw
 * @param {string} [id] of the link's field
 */
export function invitePanel({ room: { code, stage }, server }, redraw, id) {
  const base = inviteBase(server);
  const wording = { id, label: t("lobby.invite.link"), copied: t("lobby.invite.copied") };
  return h(
    "section",
    { class: "panel invite" },
    h(
      "div",
      null,
      h("h2", null, t(stage === "lobby" ? "lobby.invite" : "lobby.invite.watch")),
      h("p", { class: "invite-code" }, code),
      h("p", { class: "hint" }, t(base ? "lobby.invite.how" : "lobby.closed")),
    ),
    base ? [qrCode(base, code), linkToCopy(`${base}#/t/${code}`, wording)] : howToOpenUp(),
    addressChooser(server, redraw),
    h(
      "div",
      { class: "invite-tv" },
      h("a", { href: `#/tv/${code}`, target: "_blank" }, t("tv.offer")),
      h("p", { class: "hint" }, t("tv.offer.hint", { code })),
    ),
  );
}

/**
 * @param {string} base
 * @param {string} code
 */
export function qrCode(base, code) {
  return h("img", {
    class: "invite-qr",
    src: tablePath(code, `/qr.svg?base=${encodeURIComponent(base)}`),
    alt: t("lobby.invite.qr"),
  });
}

export function howToOpenUp() {
  return h(
    "p",
    { class: "invite-commands" },
    h("span", { class: "muted" }, t("lobby.closed.terminal")),
    h("code", null, "make party"),
    h("span", { class: "muted" }, t("lobby.closed.or")),
    h("code", null, "emerald-skulls serve --lan"),
  );
}
