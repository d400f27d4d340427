// The dialogs behind the home screen's tiles, which create a table, join one or show one on a TV.

import { h } from "../../base/dom.js";
import { language, t } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { readCode } from "../../net/api.js";
import { fetchTable, startAtOnce } from "../../net/seat-tokens.js";
import { findKeptSeat, hasUnansweredJoin, openTable, takeSeat } from "../../net/seating.js";
import { aboutBotLevel, botLevelName, preferredBotLevel } from "../../parts/controls/bot-levels.js";
import { choice } from "../../parts/controls/choice.js";
import { field, nameField, requestForm } from "../../parts/controls/form.js";
import { modal } from "../../parts/controls/modal.js";
import { paceAgainstBots } from "../../parts/newcomer.js";
import { documentOf, preferredChoice } from "../../parts/rulesets/choices.js";
import { anyRulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { guestList } from "./guests.js";

/** @typedef {import("#server").ServerInfo} Server */

export const WAYS_TO_PLAY = ["solo", "bots", "host", "join", "together", "tv"];

const BOT_COUNTS = [1, 2, 3, 4, 5, 6, 7];

/** The table size that a game's length is given for, while nobody knows how many will come. */
const USUAL_PLAYERS = 4;

/**
 * Keeps track of the open dialog. A screen calls `open` on a tap, and draws `dialog()`.
 * @param {Server} server
 * @param {() => void} redraw
 */
export function startDialogs(server, redraw) {
  /** @type {(() => import("../../base/dom.js").Child) | null} */
  let shown = null;

  /** @param {string | null} way */
  function open(way) {
    shown = way ? startDialog(way, server, { redraw, onclose: () => open(null) }) : null;
    redraw();
  }

  return { open, dialog: () => shown?.() };
}

/**
 * @param {string} way
 * @param {Server} server
 * @param {{redraw: () => void, onclose: () => void}} home
 * @returns {() => import("../../base/dom.js").VNode}
 */
function startDialog(way, server, { redraw, onclose }) {
  const form = requestForm(redraw);
  const guests = guestList(redraw);

  /**
   * @param {Record<string, string>} fields
   * @param {string} button
   */
  async function createTable({ name }, button) {
    const body = {
      name,
      rules: documentOf(preferredChoice(server)),
      bots: way === "bots" ? Array(botCount()).fill(preferredBotLevel(server)) : [],
      language: language(),
      ...(way === "bots" && { pace: paceAgainstBots() }),
      ...(way === "together" && { pace: "together", guests: guests.take() }),
    };
    const code = await openTable(body);
    writeStored("way", way);
    if (way !== "host" && button !== "options") startAtOnce.add(code);
    location.hash = `#/t/${code}`;
  }

  /**
   * @param {Record<string, string>} fields
   * @param {string} button
   */
  async function showOnTv(fields, button) {
    const body = { name: null, rules: documentOf(preferredChoice(server)), language: language() };
    const code =
      button === "new" ? await openTable(body) : (await findTable(fields.code)).view.room.code;
    location.hash = `#/tv/${code}`;
  }

  function playerCount() {
    if (way === "solo") return 1;
    if (way === "bots") return 1 + botCount();
    return way === "together" ? 1 + Math.max(guests.count(), 1) : USUAL_PLAYERS;
  }

  function contents() {
    const chosen = preferredChoice(server);
    const ruleset = anyRulesetChoice(server, { chosen, choose: redraw, players: playerCount() });
    const go = h("button", { class: "button primary large" }, t(`home.${way}.go`));
    if (way === "join") return form(join, [codeField(), nameField()], go);
    if (way === "tv") {
      const fresh = h("button", { class: "button brass large", value: "new" }, t("home.tv.new"));
      return form(showOnTv, [h("p", null, t("home.tv.how")), codeField()], [go, ruleset, fresh]);
    }
    const options = h("button", { class: "button quiet", value: "options" }, t("home.options"));
    return form(
      createTable,
      [
        nameField(),
        way === "bots" && botChoices(server, redraw),
        way === "together" && guests.fields(),
        ruleset,
      ],
      h("div", { class: "start-buttons" }, go, way !== "host" && options),
    );
  }

  return () =>
    h("div", { class: "start-dialog" }, modal({ title: t(`home.${way}`), onclose }, contents()));
}

/** @param {string} typed */
async function findTable(typed) {
  const code = readCode(typed);
  if (!code) throw { error: "no_code", message: "Type the table's code." };
  return fetchTable(code);
}

/** @param {Record<string, string>} fields */
async function join(fields) {
  const { seat, view } = await findTable(fields.code);
  const { code } = view.room;
  // A player who is seated already goes back to that seat, and a latecomer is offered a look.
  const seated = seat !== null || (await findKeptSeat(view.room));
  const mayAsk = view.room.stage === "lobby" || hasUnansweredJoin(code);
  if (!seated && mayAsk) await takeSeat(code, fields.name);
  location.hash = `#/t/${code}`;
}

function codeField() {
  return field(t("home.join.code"), {
    name: "code",
    class: "code-input",
    autocapitalize: "characters",
    autofocus: true,
  });
}

/** @returns {number} */
function botCount() {
  return BOT_COUNTS.find((count) => count === readStored("bots")) ?? 2;
}

/**
 * @param {Server} server
 * @param {() => void} redraw
 */
function botChoices(server, redraw) {
  /** @param {string} key */
  const keepAs = (key) => (/** @type {unknown} */ value) => {
    writeStored(key, value);
    redraw();
  };
  return [
    choice({
      name: "bots",
      label: t("home.bots.count"),
      options: BOT_COUNTS.map((value) => ({ value, label: String(value) })),
      chosen: botCount(),
      choose: keepAs("bots"),
    }),
    choice({
      name: "level",
      label: t("home.bots.level"),
      options: server.bots.map((value) => ({ value, label: botLevelName(value) })),
      chosen: preferredBotLevel(server),
      choose: keepAs("level"),
      hint: aboutBotLevel(preferredBotLevel(server)),
    }),
  ];
}
