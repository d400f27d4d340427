// Which address an invitation leads to, and the controls with which a host chooses another.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { readStored, writeStored } from "../base/storage.js";
import { field } from "./controls/form.js";
import { toast } from "./controls/toast.js";

/** @typedef {import("#server").ServerInfo} ServerInfo */

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LONGEST_ADDRESS = 200;

/** A choice lasts for an evening, since a tunnel's address changes each time that it starts. */
const CHOICE_LASTS_MS = 12 * 60 * 60 * 1000;

/**
 * Where other devices find this page, or null if they cannot.
 * @param {ServerInfo} server
 * @returns {string | null}
 */
export function inviteBase({ address, public: isPublic }) {
  if (isPublic) return address;
  if (!LOOPBACK.test(location.hostname)) return location.origin + location.pathname;
  return chosenAddress() ?? address?.replace(/\/?$/, "/") ?? null;
}

/**
 * The address that a link should begin with: the one for other devices, or else this page's own.
 * @param {ServerInfo} server
 */
export function linkBase(server) {
  return inviteBase(server) ?? location.origin + location.pathname;
}

/** @returns {string | null} */
function chosenAddress() {
  const choice = readStored("invite-address");
  return choice?.until > Date.now() ? choice.address : null;
}

/**
 * Turns what was typed into an address that ends in a slash, or null if friends could not open it.
 * @param {string} typed
 */
function parseAddress(typed) {
  const scheme = /^[\d.]+(:|\/|$)/.test(typed) ? "http" : "https";
  try {
    const url = new URL(typed.includes("://") ? typed : `${scheme}://${typed}`);
    const address = url.origin + url.pathname.replace(/\/?$/, "/");
    const isWeb = /^https?:\/\/[\w.:[\]-]+$/.test(url.origin);
    return isWeb && !LOOPBACK.test(url.hostname) && address.length <= LONGEST_ADDRESS
      ? address
      : null;
  } catch {
    return null;
  }
}

/**
 * Offers this computer's other addresses, and a field for a tunnel's. It shows only where the
 * invitation's address is a guess.
 * @param {ServerInfo} server
 * @param {() => void} redraw
 */
export function addressChooser(server, redraw) {
  if (server.public || !LOOPBACK.test(location.hostname)) return null;

  /** @param {string | null} address null goes back to the server's own guess */
  function choose(address) {
    writeStored("invite-address", { address, until: Date.now() + CHOICE_LASTS_MS });
    redraw();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const typed = String(fields.get("address")).trim();
    const address = parseAddress(typed);
    if (typed && !address) toast(t("lobby.address.bad"));
    else choose(address);
  }

  /** @param {string} address */
  function offer(address) {
    const props = {
      class: "button small",
      "aria-pressed": address === inviteBase(server),
      onclick: () => choose(address === server.address ? null : address),
    };
    return h("button", props, new URL(address).hostname);
  }

  const own = server.address ? [server.address, ...server.other_addresses] : [];
  return h(
    "details",
    { key: "address", class: "invite-address" },
    h("summary", null, t(server.address ? "lobby.address" : "lobby.address.far")),
    own.length > 1 && [
      h("p", { class: "hint" }, t("lobby.address.own")),
      h("div", { class: "invite-own-addresses" }, own.map(offer)),
    ],
    h(
      "form",
      { onsubmit },
      field(t("lobby.address.tunnel"), {
        name: "address",
        inputmode: "url",
        placeholder: "https://…",
        value: chosenAddress() ?? "",
      }),
      h("button", { class: "button" }, t("lobby.address.use")),
    ),
    h("p", { class: "hint" }, t("lobby.address.how", { url: location.origin })),
  );
}
