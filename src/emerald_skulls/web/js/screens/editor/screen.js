// The ruleset editor, at #/rulesets/edit/ID.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t, text } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { field } from "../../parts/controls/form.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText, toast } from "../../parts/controls/toast.js";
import { rulesDiff } from "../../parts/rulesets/differences.js";
import { saveRuleset, storageRefused } from "../../parts/rulesets/saved-rulesets.js";
import { checkRules, fetchForEditing, isNew, writeDraft } from "./drafts.js";
import { Editing } from "./editing.js";
import { button, faultList } from "./fields.js";
import { boxSection, switchesSection } from "./sections/box.js";
import { cardsSection } from "./sections/cards.js";
import { jackpotsSection } from "./sections/jackpots.js";
import { levelsSection } from "./sections/levels.js";
import { oppositionSection } from "./sections/opposition.js";
import { pricesSection } from "./sections/prices.js";

/** @typedef {import("#server").Refusal} Refusal */

const SECTIONS = [
  pricesSection,
  levelsSection,
  jackpotsSection,
  cardsSection,
  oppositionSection,
  boxSection,
  switchesSection,
];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  await loadStyles("css/parts/board/board.css", "css/screens/editor/editor.css");
  return mount;
}

/** @type {import("../../base/router.js").Mount} */
function mount(container, id) {
  /** @type {Editing | null} */
  let editing = null;
  /** @type {() => import("../../base/dom.js").Child} */
  let view = () => h("p", { class: "editor-page muted", role: "status" }, t("editor.opening"));
  const draw = () => render(container, view());

  /** @param {Awaited<ReturnType<typeof fetchForEditing>>} opened */
  function begin(opened) {
    if (!container.isConnected) return;
    const begun = opened && new Editing(id, opened, draw);
    editing = begun;
    view = () => (begun ? page(begun) : cannotOpen(t("editor.missing")));
    draw();
  }

  function fetchAndBegin() {
    fetchForEditing(id).then(begin, (/** @type {Refusal} */ refusal) => {
      view = () => cannotOpen(refusalText(refusal), button(t("editor.retry"), fetchAndBegin));
      draw();
    });
  }

  draw();
  fetchAndBegin();
  const stopListening = onLanguageChange(draw);
  return () => {
    stopListening();
    editing?.stop();
  };
}

/**
 * @param {string} why
 * @param {import("../../base/dom.js").Child} [action]
 */
function cannotOpen(why, action) {
  const back = h("a", { class: "button primary", href: "#/rulesets" }, t("editor.list"));
  return notice(t("editor.cannot_open"), why, action, back);
}

/** @param {Editing} editing */
function page(editing) {
  /** @param {{target: HTMLInputElement}} event */
  const rename = ({ target }) => editing.replace({ ...editing.draft, name: target.value });
  return h(
    "div",
    { class: "editor-page" },
    h(
      "header",
      { class: "stack" },
      h("a", { href: "#/rulesets" }, `‹ ${t("editor.list")}`),
      h("h1", null, t("editor.title")),
      h("p", { class: "muted" }, t("editor.lead", { base: text(editing.base.view.title) })),
      field(t("editor.name"), {
        name: "ruleset-name",
        value: editing.draft.name,
        placeholder: editing.saved.name,
        enterkeyhint: "done",
        oninput: rename,
      }),
    ),
    SECTIONS.map((section) => section(editing)),
    button(t("editor.differs"), () => editing.open(differencesSheet(editing))),
    editing.hasUnsavedChanges &&
      button(t("editor.discard"), () => editing.open(discardSheet(editing)), {
        "data-editor": "discard",
      }),
    saveBar(editing),
    editing.sheet && sheetDialog(editing, editing.sheet()),
  );
}

/**
 * The faults that belong to no field.
 * @param {Editing} editing
 */
function generalFaults({ problems }) {
  return faultList(problems.filter(({ path }) => path.length === 0));
}

/**
 * @param {Editing} editing
 * @param {ReturnType<import("./editing.js").Sheet>} sheet
 */
function sheetDialog(editing, { title, body, close = t("editor.done") }) {
  const done = h(
    "button",
    { type: "button", class: "button primary", "data-editor": "done", onclick: closeModal },
    close,
  );
  return modal(
    { title, onclose: () => editing.open(null) },
    h("div", { class: "stack" }, body, generalFaults(editing), done),
  );
}

/**
 * @param {Editing} editing
 * @returns {import("./editing.js").Sheet}
 */
function discardSheet(editing) {
  function discard() {
    editing.open(null);
    editing.replace(editing.saved);
  }
  return () => ({
    title: t("editor.discard"),
    close: t("editor.discard.no"),
    body: [
      h("p", null, t("editor.discard.sure")),
      button(t("editor.discard"), discard, { class: "button danger" }),
    ],
  });
}

/**
 * @param {Editing} editing
 * @returns {import("./editing.js").Sheet}
 */
function differencesSheet(editing) {
  return () => ({
    title: t("house.differs", { base: text(editing.base.view.title) }),
    body: editing.accepted
      ? rulesDiff(editing.accepted.view, editing.base.view)
      : h("p", null, statusText(editing)),
  });
}

/** @param {Editing} editing */
function statusText({ verdict, problems, hasUnsavedChanges }) {
  if (problems.length > 0) return t("editor.status.faults", { count: problems.length });
  if (verdict.refusal?.error === "offline") return t("editor.status.offline");
  if (verdict.refusal) return refusalText(verdict.refusal);
  if (verdict.waiting) return t("editor.status.checking");
  return hasUnsavedChanges ? t("editor.status.unsaved") : t("editor.status.sound");
}

/** @param {Editing} editing */
function saveBar(editing) {
  return h(
    "footer",
    { class: "save-bar" },
    generalFaults(editing),
    h("p", { role: "status", class: editing.verdict.refusal && "faulty" }, statusText(editing)),
    button(t("editor.save"), () => save(editing), {
      class: "button primary",
      "data-editor": "save",
      disabled: editing.saving,
    }),
  );
}

/**
 * Saves the draft if the server accepts it, and otherwise shows its first fault.
 * @param {Editing} editing
 */
async function save(editing) {
  const { id, name, draft } = editing;
  editing.saving = true;
  editing.redraw();
  try {
    const { rules } = editing.accepted ?? (await checkRules(editing.rules));
    // A tap that came during the check is not in these rules.
    if (editing.draft !== draft) return;
    saveRuleset({ id: isNew(id) ? null : id, name, rules });
    if (!storageRefused()) writeDraft(id, null);
    toast(t("editor.saved", { name }));
    location.hash = "#/rulesets";
  } catch (fault) {
    if (fault instanceof Error) throw fault;
    const refusal = /** @type {Refusal} */ (fault);
    toast(refusal.error === "bad_rules" ? t("editor.mend_first") : refusalText(refusal));
    document.querySelector(".editor-section .refusal")?.scrollIntoView({ block: "center" });
    editing.saving = false;
  } finally {
    if (editing.draft !== draft) editing.saving = false;
    editing.redraw();
  }
}
