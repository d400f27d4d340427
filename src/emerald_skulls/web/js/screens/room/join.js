// The scene that an invite leads to: type a name to take a seat, or just watch.

import { h, render } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { refreshName } from "../../net/profile.js";
import { watch } from "../../net/seat-tokens.js";
import { hasUnansweredJoin, SEATS, takeSeat } from "../../net/seating.js";
import { nameField, requestForm } from "../../parts/controls/form.js";
import { notice } from "../../parts/controls/notice.js";
import { redrawOnChange } from "../../parts/session/scenes.js";

/** @returns {Promise<import("../../parts/session/scenes.js").MountScene>} */
export async function load() {
  await refreshName();
  return (container, { link, reconnect }) => {
    const form = requestForm(draw);
    const { code } = link.state.view.room;

    /** @param {Record<string, string>} fields */
    async function sitDown({ name }) {
      await takeSeat(code, name);
      if (container.isConnected) reconnect();
    }

    function lookOn() {
      watch(code);
      reconnect();
    }

    function draw() {
      const { stage, players, host } = link.state.view.room;
      const hasRoom = stage === "lobby" && players.length < SEATS;
      const open = hasRoom || hasUnansweredJoin(code);
      const hostName = players.find(({ id }) => id === host)?.name;
      const sit = h("button", { class: "button primary large" }, t("app.join.sit"));
      const look = { class: ["button", open ? "quiet" : "primary large"], onclick: lookOn };
      const welcome = hostName ? t("app.join.invited", { name: hostName }) : t("app.join.first");
      const noRoom = stage === "lobby" ? t("seats.full") : t("app.join.begun");
      const otherwise = open ? t("seats.unanswered") : noRoom;
      const names = listOf(players.map(({ name }) => name));
      render(
        container,
        notice(
          hasRoom ? welcome : otherwise,
          hostName ? t("app.join.players", { names }) : t("app.join.first.hint"),
          open && form(sitDown, nameField(), sit),
          h("button", look, t("app.join.watch")),
          players.length > 0 && h("p", { class: "hint" }, t("app.join.elsewhere")),
        ),
      );
    }

    return redrawOnChange(link, draw);
  };
}
