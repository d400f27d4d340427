import { copyFrom } from "../controls/copy.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { tablePath } from "../net/api.js";
import { toast } from "../toast.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * Where other devices find this page, or null if they cannot.
 * @param {import("../types.js").Server} server
 */
function inviteBase({ address }) {
  if (!LOOPBACK.test(location.hostname)) return location.origin + location.pathname;
  return address?.replace(/\/?$/, "/") ?? null;
}

/** @param {import("./screen.js").Lobby} lobby */
export function invitePanel({ room, server }) {
  const base = inviteBase(server);
  return h(
    "section",
    { class: "panel invite" },
    h(
      "div",
      null,
      h("h2", null, t("lobby.invite")),
      h("p", { class: "invite-code" }, room.code),
      h("p", { class: "hint" }, t(base ? "lobby.invite.how" : "lobby.closed")),
    ),
    base ? invite(base, room.code) : howToOpenUp(),
  );
}

/**
 * @param {string} base
 * @param {string} code
 */
function invite(base, code) {
  return [
    h("img", {
      class: "invite-qr",
      src: tablePath(code, `/qr.svg?base=${encodeURIComponent(base)}`),
      alt: t("lobby.invite.qr"),
    }),
    h(
      "div",
      { class: "invite-link" },
      h("input", {
        id: "invite-link",
        class: "text-box",
        readonly: true,
        value: `${base}#/t/${code}`,
        "aria-label": t("lobby.invite.link"),
      }),
      h("button", { class: "button brass", onclick: copyInvite }, t("lobby.invite.copy")),
    ),
  ];
}

async function copyInvite() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("invite-link"));
  toast(t((await copyFrom(input)) ? "lobby.invite.copied" : "lobby.invite.copy_by_hand"));
}

function howToOpenUp() {
  return h(
    "p",
    { class: "invite-commands" },
    h("code", null, "make party"),
    h("span", { class: "muted" }, t("lobby.closed.or")),
    h("code", null, "emerald-skulls serve --lan"),
  );
}
