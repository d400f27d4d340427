// The part of the profile screen that brings the profile to another device, or shuts others out.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { linkToCopy } from "../../parts/controls/link-to-copy.js";
import { modal } from "../../parts/controls/modal.js";
import { qrCode } from "../../parts/controls/qr-code.js";
import { showRefusal, toast } from "../../parts/controls/toast.js";
import { inviteBase, linkBase } from "../../parts/invite-address.js";

/**
 * `reachable` says whether other devices can open the link.
 * @typedef {import("#server").TransferOffered & { reachable: boolean }} Offer
 */

/**
 * A screen draws `section()` and `dialog()`.
 * @param {() => void} redraw
 */
export function otherDevices(redraw) {
  /** @type {Offer | null} */
  let offer = null;

  /** @param {Offer | null} next */
  function show(next) {
    offer = next;
    redraw();
  }

  function section() {
    const add = { "data-profile": "transfer", onclick: () => fetchOffer().then(show, showRefusal) };
    const shut = { "data-profile": "only_here", onclick: shutOthersOut };
    return h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("profile.devices")),
      h("p", null, t("profile.devices.about")),
      h("button", { class: "button brass", ...add }, t("profile.transfer")),
      h("button", { class: "button quiet", ...shut }, t("profile.only_here")),
    );
  }

  return { section, dialog: () => h("div", null, offer && offerDialog(offer, () => show(null))) };
}

/** @returns {Promise<Offer>} */
async function fetchOffer() {
  const server = await fetchServerInfo();
  const body = { base: linkBase(server) };
  const offered = await callApi("POST", "api/profiles/me/transfer", { body });
  return { ...offered, reachable: inviteBase(server) !== null };
}

function shutOthersOut() {
  callApi("POST", "api/profiles/me/only-here").then(
    () => toast(t("profile.only_here.done")),
    showRefusal,
  );
}

/**
 * @param {Offer} offer
 * @param {() => void} onclose
 */
function offerDialog({ link, qr, seconds, reachable }, onclose) {
  return modal(
    { title: t("profile.transfer"), onclose },
    h(
      "div",
      { class: "stack profile-transfer" },
      !reachable && h("p", null, t("house.share.local")),
      qrCode(qr, t("profile.transfer.qr")),
      linkToCopy(link, { label: t("profile.transfer.link"), copied: t("profile.transfer.copied") }),
      h("p", { class: "hint" }, t("profile.transfer.how", { minutes: seconds / 60 })),
    ),
  );
}
