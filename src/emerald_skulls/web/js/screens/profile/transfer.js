// Opens a profile's one-time link, #/me/transfer/CODE. Only a tap uses the link up, since chat
// apps open links by themselves.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { callApi } from "../../net/api.js";
import { myProfile } from "../../net/profile.js";
import { requestForm } from "../../parts/controls/form.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";

/** @typedef {import("#server").ProfileView} Profile */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  return mountTransfer;
}

/**
 * @param {HTMLElement} container
 * @param {string} code
 */
function mountTransfer(container, code) {
  const form = requestForm(draw);
  let contents = () => /** @type {import("../../base/dom.js").Child} */ (null);
  let mounted = true;
  const home = () => h("a", { class: "button quiet", href: "#/" }, t("app.home"));

  async function accept() {
    /** @type {Profile} */
    const { name } = await callApi("POST", "api/profiles/transfer/accept", { body: { code } });
    writeStored("name", name);
    if (mounted) location.replace("#/history");
  }

  /**
   * @param {Profile} offered
   * @param {Profile | null} held
   */
  function question({ id, name }, held) {
    if (held?.id === id) return notice(t("profile.same", { name }), t("profile.same.hint"), home());
    const go = h("button", { class: "button primary large" }, t("profile.accept.go", { name }));
    const warning =
      held && h("p", { class: "refusal" }, t("profile.accept.replaces", { name: held.name }));
    const title = t("profile.accept", { name });
    return notice(title, t("profile.accept.hint"), form(accept, warning, go), home());
  }

  function draw() {
    if (mounted) render(container, contents());
  }

  Promise.all([callApi("POST", "api/profiles/transfer/look", { body: { code } }), myProfile()])
    .then(
      ([offered, held]) => {
        contents = () => question(offered, held);
      },
      (refusal) => {
        contents = () => notice(t("profile.accept.failed"), refusalText(refusal), home());
      },
    )
    .then(draw);

  const stopTranslating = onLanguageChange(draw);
  return () => {
    mounted = false;
    stopTranslating();
  };
}
