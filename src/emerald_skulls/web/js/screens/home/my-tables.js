// Draws the home screen's unfinished games and unseen results, and asks before one is given up.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { unlistTable } from "../../net/table-list.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { retryNote } from "../../parts/controls/retry-note.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { giveUp, hasOthers, knownTables, lookUpTables } from "./look-up-tables.js";

/** @typedef {import("./look-up-tables.js").MyTable} MyTable */
/** @typedef {import("#server").TableOverview} Overview */

/** So many rows fit under the title. The rest go below the ways to start. */
const SHOWN_FIRST = 2;

/**
 * Keeps the list. A screen draws `first()`, `rest()` and `dialog()`, and calls `stop` on leaving.
 * @param {() => void} redraw
 */
export function myTables(redraw) {
  let tables = knownTables();
  let stopped = false;
  /** @type {import("#server").Refusal | null} */
  let refusal = null;
  /** @type {{code: string, overview: Overview} | null} */
  let givingUp = null;

  async function lookUp() {
    const found = await lookUpTables();
    if (stopped) return;
    const offered = tables.filter(isOver);
    const results = found.tables.filter(isOver);
    tables = [...offered, ...results, ...found.tables.filter((table) => !isOver(table))];
    refusal = found.refusal;
    redraw();
    // A result is offered on this visit, and not again.
    for (const { code } of results) unlistTable(code);
  }

  /** @param {string} code */
  function drop(code) {
    tables = tables.filter((table) => table.code !== code);
    if (!stopped) redraw();
  }

  /** @param {{code: string, overview: Overview} | null} table */
  function askAbout(table) {
    givingUp = table;
    redraw();
  }

  /** @param {MyTable} table */
  function row({ code, overview }) {
    if (overview === null) return goneRow(code, () => drop(code));
    const canGiveUp = overview && !isOver({ code, overview });
    return h(
      "li",
      { key: code },
      tableLink(code, overview),
      canGiveUp &&
        cross("give_up", t("home.give_up.label", { code }), () => askAbout({ code, overview })),
    );
  }

  function dialog() {
    if (!givingUp) return null;
    const { code, overview } = givingUp;
    const agree = () => giveUp(code, overview).then(() => drop(code), showRefusal);
    return giveUpDialog(code, overview, agree, () => askAbout(null));
  }

  lookUp();
  return {
    first: () => tables.slice(0, SHOWN_FIRST).map(row),
    rest: () => [
      refusal && retryNote("home.tables.failed", refusal, lookUp),
      tables.length > SHOWN_FIRST && [
        h("h2", { class: "caption" }, t("home.tables.more")),
        h("ul", { class: "my-tables" }, tables.slice(SHOWN_FIRST).map(row)),
      ],
    ],
    dialog,
    stop() {
      stopped = true;
    },
  };
}

/** @param {MyTable} table */
function isOver({ overview }) {
  return Boolean(overview && (overview.stage === "over" || overview.closed));
}

/**
 * @param {string} code
 * @param {Overview} [overview]
 */
function tableLink(code, overview) {
  const isDaily = Boolean(overview?.daily);
  const back = isDaily ? "home.back.daily" : "home.back";
  return h(
    "a",
    { class: ["button brass resume-link", isDaily && "daily"], href: `#/t/${code}` },
    h("span", null, t(isOver({ code, overview }) ? "home.result" : back)),
    !isDaily && h("small", null, code),
    h("small", { class: "resume-state" }, overview && [whoseGo(overview), scores(overview)]),
  );
}

/** @param {Overview} overview */
function whoseGo({ stage, paused, closed, players, to_move }) {
  if (closed) return h("b", null, t("night.closed.short"));
  const movers = to_move.map((seat) => players[seat]);
  const mover = movers.find(({ yours }) => yours) ?? movers[0];
  const isShared = players.filter(({ yours }) => yours).length > 1;
  let state = mover?.yours && !isShared ? "your_go" : "their_go";
  if (paused) state = "paused";
  if (stage !== "playing") state = stage;
  return h("b", null, t(`home.table.${state}`, { name: mover?.name }));
}

/** @param {Overview} overview */
function scores({ players, opposition }) {
  const rival = opposition === null ? [] : [{ name: t("table.opposition"), gears: opposition }];
  return [...players, ...rival].map(({ name, gears }) =>
    h("span", null, h("bdi", null, name), gears !== null && ` ${gears}`),
  );
}

/**
 * @param {string} action
 * @param {string} label
 * @param {() => void} onclick
 */
function cross(action, label, onclick) {
  const props = { class: "button quiet", "data-table": action, "aria-label": label, title: label };
  return h("button", { ...props, onclick }, "✕");
}

/**
 * @param {string} code
 * @param {() => void} dropped
 */
function goneRow(code, dropped) {
  function dismiss() {
    unlistTable(code);
    dropped();
  }
  const words = h("p", { class: "hint" }, t("home.table.gone", { code }));
  return h("li", { key: code }, words, cross("dismiss", t("app.close"), dismiss));
}

/**
 * @param {string} code
 * @param {Overview} overview
 * @param {() => void} agree
 * @param {() => void} onclose
 */
function giveUpDialog(code, overview, agree, onclose) {
  const names = overview.players.filter(({ yours }) => yours).map(({ name }) => name);
  const company = hasOthers(overview) ? "others" : "alone";
  const warning = t(`home.give_up.${overview.stage === "lobby" ? "lobby" : company}`, {
    names: listOf(names),
  });
  /** @param {Event} event */
  function onclick(event) {
    closeModal(event);
    agree();
  }
  return modal(
    { title: t("home.give_up.label", { code }), onclose },
    h(
      "div",
      { class: "stack" },
      h("p", null, warning),
      h("button", { class: "button danger", "data-table": "confirm", onclick }, t("home.give_up")),
      h("button", { class: "button", onclick: closeModal }, t("home.give_up.no")),
    ),
  );
}
