// The dialog that shares a saved ruleset as a link, and as a QR code where it fits in one.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { linkToCopy } from "../controls/link-to-copy.js";
import { modal } from "../controls/modal.js";
import { qrCode } from "../controls/qr-code.js";
import { refusalText } from "../controls/toast.js";
import { inviteBase } from "../invite-address.js";

/** @typedef {Pick<import("./saved-rulesets.js").SavedRuleset, "name" | "rules">} Named */

/**
 * Opens the dialog over the screen. It removes itself when it is closed or the address changes.
 * @param {Named} ruleset
 */
export async function shareDialog(ruleset) {
  if (document.querySelector(".share-ruleset")) return;
  const holder = document.body.appendChild(document.createElement("div"));
  const onclose = () => holder.remove();
  const close = () => holder.querySelector("dialog")?.close();
  window.addEventListener("hashchange", close, { once: true });

  /** @param {import("../../base/dom.js").Child} contents */
  function show(contents) {
    const name = h("h3", null, h("bdi", null, ruleset.name));
    const body = h("div", { class: "stack share-ruleset" }, name, contents);
    render(holder, modal({ title: t("house.share"), onclose }, body));
  }

  show(h("p", { role: "status" }, t("house.loading")));
  try {
    const styles = loadStyles("css/parts/rulesets/sharing.css");
    show((await Promise.all([linkAndCode(ruleset), styles]))[0]);
  } catch (fault) {
    const refusal = /** @type {import("#server").Refusal} */ (fault);
    const why = fault instanceof Error ? t("app.failed") : refusalText(refusal);
    show(h("p", { class: "refusal", role: "alert" }, why));
  }
}

/** @param {Named} ruleset */
async function linkAndCode({ name, rules }) {
  const forOthers = inviteBase(await fetchServerInfo());
  const base = forOthers ?? location.origin + location.pathname;
  /** @type {import("#server").RulesetLink} */
  const { link, qr } = await callApi("POST", "api/rulesets/link", { body: { name, rules, base } });
  return [
    !forOthers && h("p", null, t("house.share.local")),
    qr ? qrCode(qr, t("house.share.qr")) : h("p", { class: "no-qr" }, t("house.share.no_qr")),
    linkToCopy(link, { label: t("house.share.link"), copied: t("house.share.copied") }),
    forOthers && h("p", { class: "hint" }, t("house.share.how")),
  ];
}
