// A ruleset that came as a link, at #/rulesets/shared/DATA: what differs, and an offer to keep it.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t, text } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText, toast } from "../../parts/controls/toast.js";
import { rulesDiff } from "../../parts/rulesets/differences.js";
import { keepForm, savedCopyOf } from "../../parts/rulesets/keep.js";
import { tidyName } from "../../parts/rulesets/saved-rulesets.js";

/** @typedef {import("#server").ServerInfo} Server */
/** @typedef {import("#server").Refusal} Refusal */

/** The refusals that trying again can't mend. */
const FINAL = ["link_cut_off", "bad_link", "bad_rules", "too_large"];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const styles = loadStyles("css/parts/rulesets/sharing.css", "css/parts/board/board.css");
  const [server] = await Promise.all([fetchServerInfo(), styles]);
  return (container, data = "") => mountShared(container, server, data);
}

/**
 * @param {HTMLElement} container
 * @param {Server} server
 * @param {string} data
 */
function mountShared(container, server, data) {
  const waiting = () => notice(t("house.shared"), t("house.loading"));
  let page = waiting;

  function draw() {
    render(container, page());
  }

  async function open() {
    page = waiting;
    draw();
    page = await callApi("POST", "api/rulesets/shared", { body: { data } }).then(
      (shared) => () => offer(shared, server, draw),
      (refusal) => () => refused(refusal, open),
    );
    draw();
  }

  open();
  return onLanguageChange(draw);
}

/**
 * @param {import("#server").SharedRuleset} shared
 * @param {Server} server
 * @param {() => void} redraw
 */
function offer({ name, view }, server, redraw) {
  const base = server.rulesets[String(view.given.extends)];
  const kept = savedCopyOf(view.given);
  const choose = () => {
    writeStored("ruleset", kept?.id);
    toast(t("editor.list.chosen", { name: kept?.name }));
  };
  const play = { class: "button primary large", href: "#/", onclick: choose };
  return h(
    "div",
    { class: "shared-ruleset stack" },
    h(
      "header",
      null,
      h("p", { class: "caption" }, t("house.shared")),
      h("h1", null, h("bdi", null, tidyName(name) || t("house.title"))),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("house.differs", { base: text(base.title) })),
      rulesDiff(view, base),
    ),
    h(
      "section",
      { class: "panel stack" },
      keepForm({ name, rules: view.given }, redraw),
      kept && h("a", play, t("house.play")),
    ),
    !kept && h("a", { class: "button quiet", href: "#/" }, t("app.home")),
  );
}

/**
 * @param {Refusal} refusal
 * @param {() => void} retry
 */
function refused(refusal, retry) {
  return notice(
    t("house.shared.refused"),
    refusalText(refusal),
    !FINAL.includes(refusal.error) &&
      h("button", { class: "button primary", onclick: retry }, t("odds.retry")),
    h("a", { class: "button", href: "#/" }, t("app.home")),
  );
}
