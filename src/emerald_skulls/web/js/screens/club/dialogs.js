// The dialogs of a club's screen: the invitation, and the question before a lasting change.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { requestForm } from "../../parts/controls/form.js";
import { linkToCopy } from "../../parts/controls/link-to-copy.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { qrCode } from "../../parts/controls/qr-code.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { inviteBase } from "../../parts/invite-address.js";

/**
 * Asks before acting. `topic` is the key of the action's label, and `topic.ask` of the question.
 * @typedef {(topic: string, params: object, act: () => Promise<void>) => void} Ask
 */

/**
 * @param {object} screen
 * @param {import("./calls.js").ClubCall} screen.call
 * @param {() => void} screen.redraw
 * @param {import("#server").ServerInfo} screen.server
 */
export function clubDialogs({ call, redraw, server }) {
  /** @type {(() => import("../../base/dom.js").Child) | null} */
  let shown = null;

  /** @param {(() => import("../../base/dom.js").Child) | null} dialog */
  function show(dialog) {
    shown = dialog;
    redraw();
  }

  const onclose = () => show(null);

  /** @type {Ask} */
  function ask(topic, params, act) {
    const form = requestForm(redraw);
    const buttons = () =>
      h(
        "div",
        { class: "button-row" },
        h("button", { class: "button primary" }, t(topic)),
        h("button", { class: "button", type: "button", onclick: closeModal }, t("club.cancel")),
      );
    const agreed = () => act().then(onclose);
    const question = () => h("p", null, t(`${topic}.ask`, params));
    show(() => modal({ title: t(topic), onclose }, form(agreed, question(), buttons())));
  }

  async function invite() {
    const forOthers = inviteBase(server);
    const base = forOthers ?? location.origin + location.pathname;
    await call("POST", "/invite", { base }).then((invitation) => {
      const contents = () => invitationOf(invitation, Boolean(forOthers));
      show(() => modal({ title: t("club.invite"), onclose }, contents()));
    }, showRefusal);
  }

  return { ask, invite, draw: () => shown?.() };
}

/**
 * @param {import("#server").Invitation} invitation
 * @param {boolean} reachable whether other devices can open the link
 */
function invitationOf({ link, qr }, reachable) {
  return h(
    "div",
    { class: "stack club-invite" },
    !reachable && h("p", null, t("house.share.local")),
    qrCode(qr, t("lobby.invite.qr")),
    linkToCopy(link, { label: t("lobby.invite.link"), copied: t("lobby.invite.copied") }),
    reachable && h("p", { class: "hint" }, t("club.invite.how")),
  );
}
