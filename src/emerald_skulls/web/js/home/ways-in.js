// The dialog behind each of the home page's four tiles.

import { favouriteLevel, levelName } from "../controls/bots.js";
import { choice } from "../controls/choice.js";
import { askingForm, field, nameField } from "../controls/form.js";
import { modal } from "../controls/modal.js";
import { favouriteRuleset } from "../controls/rulesets.js";
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { ask } from "../net/api.js";
import { readCode } from "../net/code.js";
import { keepToken, lookAt, startAtOnce, takeSeat } from "../net/seats.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../types.js").Server} Server */

export const WAYS_IN = ["solo", "bots", "host", "join"];

const BOT_COUNTS = [1, 2, 3, 4, 5, 6, 7];

/**
 * @param {string} way
 * @param {Server} server
 * @param {{redraw: () => void, onclose: () => void}} home
 * @returns {() => import("../dom.js").VNode}
 */
export function wayInDialog(way, server, { redraw, onclose }) {
  const form = askingForm(redraw);

  /**
   * @param {Record<string, string>} fields
   * @param {string} button
   */
  async function createTable({ name }, button) {
    const body = {
      name,
      rules: { extends: favouriteRuleset(server) },
      bots: way === "bots" ? Array(botCount()).fill(favouriteLevel(server)) : [],
      language: language(),
    };
    const { code, token } = await ask("POST", "api/tables", { body });
    keepToken(code, token);
    if (way !== "host" && button !== "options") startAtOnce.add(code);
    location.hash = `#/t/${code}`;
  }

  function contents() {
    const go = h("button", { class: "button primary large" }, t(`home.${way}.go`));
    if (way === "join") return form(join, [codeField(), nameField()], go);
    const options = h("button", { class: "button quiet", value: "options" }, t("home.options"));
    return form(
      createTable,
      [nameField(), way === "bots" && botChoices(server, redraw)],
      [go, way !== "host" && options],
    );
  }

  return () => modal({ title: t(`home.${way}`), onclose }, contents());
}

/** @param {Record<string, string>} fields */
async function join(fields) {
  const code = readCode(fields.code);
  if (!code) throw { error: "no_code", message: "Type the table's code." };
  const { seat, view } = await lookAt(code);
  // A player who is seated already goes back to that seat, and a latecomer is offered a look.
  if (seat === null && view.room.stage === "lobby") await takeSeat(code, fields.name);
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
  return BOT_COUNTS.find((count) => count === recall("bots")) ?? 2;
}

/**
 * @param {Server} server
 * @param {() => void} redraw
 */
function botChoices(server, redraw) {
  /** @param {string} key */
  const keepAs = (key) => (/** @type {unknown} */ value) => {
    remember(key, value);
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
      options: server.bots.map((value) => ({ value, label: levelName(value) })),
      chosen: favouriteLevel(server),
      choose: keepAs("level"),
    }),
  ];
}
