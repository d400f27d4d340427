// The profile screen, at #/me: the name and goblin, other devices, and deleting the profile.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { callApi } from "../../net/api.js";
import { stopCarryingOver } from "../../net/carry-over.js";
import { changeProfile, ensureProfile, myProfile, noteProfile } from "../../net/profile.js";
import { goblin } from "../../parts/board/goblin.js";
import { choice } from "../../parts/controls/choice.js";
import { field, nameField, requestForm } from "../../parts/controls/form.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { notice } from "../../parts/controls/notice.js";
import { showRefusal, toast } from "../../parts/controls/toast.js";
import { forgetGames } from "../../parts/solo-history.js";
import { otherDevices } from "./other-devices.js";

/** @typedef {import("#server").ProfileView} Profile */

const GOBLINS = [0, 1, 2, 3, 4, 5, 6, 7];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [profile] = await Promise.all([
    myProfile(),
    loadStyles("css/parts/board/board.css", "css/parts/figures.css", "css/screens/profile.css"),
  ]);
  return (container) => mountProfile(container, profile);
}

/**
 * @param {HTMLElement} container
 * @param {Profile | null} profile
 */
function mountProfile(container, profile) {
  const form = requestForm(draw);
  const devices = otherDevices(draw);
  let deleting = false;
  let mounted = true;

  /** @param {Record<string, string>} fields */
  async function create({ name }) {
    profile = await ensureProfile(name);
  }

  /** @param {Record<string, string>} fields */
  async function rename({ name }) {
    profile = await changeProfile({ name });
    toast(t("profile.saved"));
  }

  /** @param {number} number */
  async function chooseGoblin(number) {
    try {
      profile = await changeProfile({ goblin: number });
    } catch (why) {
      showRefusal(/** @type {import("#server").Refusal} */ (why));
    }
    draw();
  }

  /** @param {boolean} asking */
  function askToDelete(asking) {
    deleting = asking;
    draw();
  }

  function newcomer() {
    const go = h("button", { class: "button primary large" }, t("profile.create"));
    return notice(t("profile.title"), t("profile.none"), form(create, nameField(), go));
  }

  /** @param {Profile} own */
  function page({ name, goblin: chosen }) {
    const typed = field(t("app.name"), { name: "name", value: name, autocomplete: "nickname" });
    const save = h("button", { class: "button brass" }, t("profile.rename"));
    const remove = { class: "button quiet", "data-profile": "delete" };
    return h(
      "div",
      { class: "figures-page profile" },
      h("h1", null, t("profile.title")),
      h(
        "section",
        { class: "panel stack" },
        form(rename, typed, save),
        goblinChoice(chosen, chooseGoblin),
      ),
      devices.section(),
      h("a", { class: "button primary", href: "#/history" }, t("games.title")),
      h("button", { ...remove, onclick: () => askToDelete(true) }, t("profile.delete")),
    );
  }

  function draw() {
    if (!mounted) return;
    const dialog = deleting && deleteDialog(() => askToDelete(false));
    render(
      container,
      profile ? page(profile) : newcomer(),
      devices.dialog(),
      h("div", null, dialog),
    );
  }

  draw();
  const stopTranslating = onLanguageChange(draw);
  return () => {
    mounted = false;
    stopTranslating();
  };
}

/**
 * @param {number} chosen
 * @param {(number: number) => void} choose
 */
function goblinChoice(chosen, choose) {
  const options = GOBLINS.map((value) => ({
    value,
    label: "",
    note: [goblin(value), h("i", { class: "sr-only" }, t(`profile.goblin.${value}`))],
  }));
  const [label, hint] = [t("profile.goblin"), t("profile.goblin.hint")];
  return choice({ name: "goblin", label, options, chosen, choose, hint });
}

async function deleteProfile() {
  await callApi("POST", "api/profiles/me/delete");
  stopCarryingOver();
  forgetGames();
  writeStored("name", null);
  noteProfile(null);
  toast(t("profile.deleted"));
  location.hash = "#/";
}

/** @param {() => void} onclose */
function deleteDialog(onclose) {
  /** @param {Event} event */
  function onclick(event) {
    closeModal(event);
    deleteProfile().catch(showRefusal);
  }
  const confirm = { class: "button danger", "data-profile": "confirm", onclick };
  return modal(
    { title: t("profile.delete"), onclose },
    h(
      "div",
      { class: "stack" },
      h("p", null, t("profile.delete.what")),
      h("button", confirm, t("profile.delete.yes")),
      h("button", { class: "button", onclick: closeModal }, t("profile.delete.no")),
    ),
  );
}
