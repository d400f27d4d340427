// The state of one ruleset while it is edited: its draft, its faults and the open sheet.

import { isSame } from "../../parts/rulesets/choices.js";
import { tidyName } from "../../parts/rulesets/saved-rulesets.js";
import { changesIn, valueAt, withValue } from "./documents.js";
import { readDraft, writeDraft } from "./drafts.js";
import { LatestAnswer } from "./latest-answer.js";

/** @typedef {import("./documents.js").Path} Path */
/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").Checked} Checked */
/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {import("../../parts/controls/problems.js").Problem} Problem */
/**
 * @typedef {() => {title: string, body: Child, close?: string}} Sheet draws the dialog that changes
 *   one thing. `close` labels its last button.
 */

export class Editing {
  /** @type {Sheet | null} */
  sheet = null;
  saving = false;

  /**
   * @param {string} id
   * @param {{saved: Draft, base: Checked}} opened
   * @param {() => void} redraw
   */
  constructor(id, { saved, base }, redraw) {
    this.id = id;
    this.saved = saved;
    this.base = base;
    this.redraw = redraw;
    this.draft = readDraft(id) ?? saved;
    /** @type {LatestAnswer<Checked>} */
    this.verdict = new LatestAnswer("api/rulesets/check", redraw);
    /** @type {LatestAnswer<import("#server").ConditionChances>} */
    this.chances = new LatestAnswer("api/rulesets/chances", redraw);
    this.verdict.ask({ rules: this.rules });
  }

  get document() {
    return this.draft.document;
  }

  get name() {
    return tidyName(this.draft.name) || this.saved.name;
  }

  /** The draft as the server takes it. */
  get rules() {
    return changesIn(this.document, this.base.document);
  }

  get hasUnsavedChanges() {
    return !isSame(this.draft, this.saved);
  }

  /** @returns {Checked | null} the server's reading of the present draft, if it has no fault */
  get accepted() {
    return this.verdict.waiting || this.verdict.refusal ? null : this.verdict.answer;
  }

  /** @returns {Problem[]} */
  get problems() {
    return /** @type {Problem[] | undefined} */ (this.verdict.refusal?.details.problems) ?? [];
  }

  /**
   * The faults in this value, in a part of it, or in a list that it belongs to.
   * @param {Path} path
   */
  problemsAt(path) {
    return this.problems.filter((problem) => {
      const shared = problem.path.slice(0, path.length);
      return shared.length > 0 && shared.every((step, at) => String(step) === String(path[at]));
    });
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.document, path);
  }

  /** @param {Path} path */
  shipped(path) {
    return valueAt(this.base.document, path);
  }

  /** @param {Path} path */
  isChanged(path) {
    return !isSame(this.get(path), this.shipped(path));
  }

  /**
   * @param {Path} path
   * @param {unknown} value undefined removes it
   */
  set(path, value) {
    this.setAll([[path, value]]);
  }

  /** @param {[Path, unknown][]} values */
  setAll(values) {
    const document = values.reduce(
      (changed, [path, value]) => withValue(changed, this.base.document, path, value),
      this.document,
    );
    this.replace({ ...this.draft, document });
  }

  /** @param {Path[]} paths */
  putBack(paths) {
    this.setAll(paths.map((path) => [path, this.shipped(path)]));
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.draft = draft;
    writeDraft(this.id, this.hasUnsavedChanges ? draft : null);
    this.verdict.ask({ rules: this.rules });
    this.redraw();
  }

  /** @param {Sheet | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.chances.stop();
    this.chances.answer = null;
    this.redraw();
  }

  stop() {
    this.verdict.stop();
    this.chances.stop();
  }
}
