// The list of saved rulesets, at #/rulesets, where a new one is started.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t, text } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { field } from "../../parts/controls/form.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { toast } from "../../parts/controls/toast.js";
import { freeName, storageWarning } from "../../parts/rulesets/keep.js";
import {
  deleteRuleset,
  savedRulesets,
  saveRuleset,
  tidyName,
} from "../../parts/rulesets/saved-rulesets.js";
import { shareDialog } from "../../parts/rulesets/share-dialog.js";
import { newRulesetId, readDraft, writeDraft } from "./drafts.js";
import { button } from "./fields.js";
import { exportDialog, importButton } from "./toml-file.js";

/** @typedef {import("../../parts/rulesets/saved-rulesets.js").SavedRuleset} SavedRuleset */
/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {(dialog: {title: string, body: Child} | null) => void} Show also redraws the list */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const styles = loadStyles("css/screens/editor/editor.css");
  const [server] = await Promise.all([fetchServerInfo(), styles]);
  return (container) => {
    /** @type {Show} */
    function show(dialog) {
      const onclose = () => show(null);
      const over = dialog && modal({ title: dialog.title, onclose }, dialog.body);
      render(container, page(server, show), over);
    }

    show(null);
    return onLanguageChange(() => show(null));
  };
}

/**
 * @param {import("#server").ServerInfo} server
 * @param {Show} show
 */
function page(server, show) {
  const starts = Object.entries(server.rulesets).map(([name, { title }], index) => {
    const id = newRulesetId(name);
    const draft = readDraft(id);
    return h(
      "a",
      { class: ["button", index === 0 && "primary"], href: `#/rulesets/edit/${id}` },
      draft
        ? t("editor.list.resume", { name: draft.name })
        : t("editor.list.start", { base: text(title) }),
    );
  });
  return h(
    "div",
    { class: "editor-page ruleset-list" },
    h("h1", null, t("editor.list")),
    h("p", { class: "muted" }, t("editor.list.lead")),
    storageWarning(),
    savedRulesets()
      .reverse()
      .map((saved) => savedPanel(saved, show)),
    h(
      "section",
      { key: "new", class: "panel stack" },
      h("h2", null, t("editor.list.new")),
      starts,
      importButton(show),
    ),
    h("a", { class: "button quiet", href: "#/" }, t("app.home")),
  );
}

/**
 * @param {SavedRuleset} saved
 * @param {Show} show
 */
function savedPanel(saved, show) {
  const { id, name, rules } = saved;
  const actions = {
    share: () => shareDialog(saved),
    rename: () => show(renameDialog(saved)),
    copy() {
      saveRuleset({ name: freeName(name), rules });
      show(null);
      toast(t("editor.list.copied"));
    },
    export: () => exportDialog(saved).then((dialog) => dialog && show(dialog)),
    delete: () => show(deleteDialog(saved)),
  };
  const choose = () => {
    writeStored("ruleset", id);
    toast(t("editor.list.chosen", { name }));
  };
  const play = { class: "button brass", href: "#/", "data-ruleset": "play", onclick: choose };
  const edit = { class: "button", href: `#/rulesets/edit/${id}`, "data-ruleset": "edit" };
  return h(
    "section",
    { key: id, class: "panel stack saved-ruleset" },
    h("h2", null, h("bdi", null, name)),
    readDraft(id) && h("p", { class: "hint" }, t("editor.list.unsaved")),
    h(
      "div",
      { class: "button-row halves" },
      h("a", play, t("editor.list.play")),
      h("a", edit, t("editor.list.edit")),
    ),
    h(
      "div",
      { class: "button-row" },
      Object.entries(actions).map(([action, onclick]) =>
        button(t(`editor.list.${action}`), onclick, { "data-ruleset": action }),
      ),
    ),
  );
}

/** @param {SavedRuleset} saved */
function renameDialog(saved) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("ruleset-name");
    const name = tidyName(String(typed)) || saved.name;
    const draft = readDraft(saved.id);
    saveRuleset({ ...saved, name });
    if (draft) writeDraft(saved.id, { ...draft, name });
    closeModal(event);
  }
  const body = h(
    "form",
    { class: "stack", onsubmit },
    field(t("editor.name"), { name: "ruleset-name", value: saved.name }),
    h("button", { class: "button primary" }, t("editor.save")),
  );
  return { title: t("editor.list.rename"), body };
}

/** @param {SavedRuleset} saved */
function deleteDialog({ id, name }) {
  /** @param {Event} event */
  function onclick(event) {
    deleteRuleset(id);
    writeDraft(id, null);
    closeModal(event);
  }
  const body = h(
    "div",
    { class: "stack" },
    h("p", null, t("editor.list.delete.sure", { name })),
    h("button", { class: "button danger", onclick }, t("editor.list.delete")),
    h("button", { class: "button", onclick: closeModal }, t("editor.list.keep")),
  );
  return { title: t("editor.list.delete"), body };
}
