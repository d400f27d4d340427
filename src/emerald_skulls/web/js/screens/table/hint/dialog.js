// Fetches a hint and shows it in a dialog, which closes when the decision has passed. A tap on an
// option makes that move.

import { h, render } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { loadStyles } from "../../../base/styles.js";
import { callApi, tablePath } from "../../../net/api.js";
import { tokenFor } from "../../../net/seat-tokens.js";
import { modal } from "../../../parts/controls/modal.js";
import { showRefusal } from "../../../parts/controls/toast.js";
import { hintBody } from "./options.js";

/** @typedef {import("../../../net/connection.js").TableLink} TableLink */

/**
 * A text that changes when the decision that a seat faces has passed.
 * @param {TableLink} link
 * @param {number} seat
 */
function questionKey({ state: { view } }, seat) {
  const { game, hold } = view;
  const markers = game?.seats[seat].markers;
  return JSON.stringify([game?.turn, game?.phase, game?.board, game?.faces, hold?.opened, markers]);
}

/**
 * @param {TableLink} link
 * @param {import("../input/command-sender.js").Sender} sender
 * @param {number} seat
 */
export async function showHint(link, sender, seat) {
  await loadStyles("css/screens/table/hint.css");
  const table = document.querySelector(".table");
  if (!table?.parentElement || document.querySelector("dialog[open]")) return;
  const holder = table.parentElement.appendChild(document.createElement("div"));
  const { code } = link.state.view.room;
  const question = questionKey(link, seat);
  /** The markers on the cards when the latest hint was asked for. */
  let bets = "";

  function close() {
    unsubscribe();
    window.removeEventListener("hashchange", close);
    holder.querySelector("dialog")?.close();
    holder.remove();
  }

  /** @param {import("#server").CommandDict} command */
  function play(command) {
    close();
    if (command.do === "bet") sender.bet(seat, command.on);
    else sender.answer({ ...command, seat });
  }

  /** @param {import("../../../base/dom.js").Child} body */
  function draw(body) {
    render(holder, modal({ title: t("hint.title"), onclose: close }, body));
  }

  async function follow() {
    if (questionKey(link, seat) !== question) return close();
    const asking = JSON.stringify(link.state.view.game?.bets);
    if (asking === bets) return;
    bets = asking;
    try {
      const options = { body: { seat }, token: tokenFor(code) };
      const hint = await callApi("POST", tablePath(code, "/hint?measure=win_chance"), options);
      if (holder.isConnected && asking === bets) draw(hintBody(hint, play));
    } catch (refusal) {
      if (!holder.isConnected) return;
      close();
      showRefusal(/** @type {import("#server").Refusal} */ (refusal));
    }
  }

  const unsubscribe = link.subscribe(follow);
  window.addEventListener("hashchange", close);
  draw(h("p", { class: "muted", role: "status" }, t("hint.thinking")));
  follow();
}
