// The menu's list of players and the actions on each: a stand-in, a new host, a new link, removal.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { callApi, tablePath } from "../../net/api.js";
import { tokenFor } from "../../net/seat-tokens.js";
import { botLevelName } from "../../parts/controls/bot-levels.js";
import { linkToCopy } from "../../parts/controls/link-to-copy.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { linkBase } from "../../parts/invite-address.js";
import { playerLine } from "../lobby/players.js";

/** @typedef {import("./menu.js").Menu} Menu */
/** @typedef {import("#server").PlayerView} Player */

/** One move by any other stand-in would forfeit a club's game. */
const MODEST_LEVELS = ["random", "casual"];

/** @param {Menu} menu */
export function playerList(menu) {
  const { players, spectators } = menu.room;
  const rows = players.map((player, seat) => {
    const line = playerLine(menu, seat);
    const actions = actionsOn(menu, player, seat).filter(Boolean);
    if (actions.length === 0) return h("li", { key: player.id, class: "player-line" }, line);
    return h(
      "li",
      { key: player.id },
      h(
        "details",
        { ontoggle: revealActions },
        h("summary", { class: "player-line" }, line),
        h("div", { class: "menu-actions" }, actions),
      ),
    );
  });
  return h(
    "section",
    null,
    h("h3", { class: "caption" }, t("lobby.players")),
    h("ol", { class: "player-lines" }, rows),
    spectators > 0 && h("p", { class: "hint" }, t("menu.spectators", { count: spectators })),
  );
}

/**
 * Scrolls an unfolded line into view, since on a phone its actions open below the screen's edge.
 * @param {{target: HTMLDetailsElement}} event
 */
function revealActions({ target }) {
  if (target.open) target.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Menu} menu
 * @param {Player} player
 * @param {number} seat
 */
function actionsOn(menu, { id, name, bot, keeper, stand_in }, seat) {
  const { room, server, you, hosting, send, confirm } = menu;
  const playing = room.stage === "playing";
  const yours = you !== null && (id === you || keeper === you);
  const hostOver = hosting && id !== you;
  const overSeat = hostOver && !(room.club && playing);
  const hasDevice = !bot && keeper === null;

  /**
   * @param {string} action
   * @param {() => void} onclick
   */
  const button = (action, onclick) =>
    h(
      "button",
      { key: action, class: "button small", "data-menu": action, onclick },
      t(`menu.${action}`),
    );

  const levels = server.bots.filter((level) => !room.club || MODEST_LEVELS.includes(level));
  const standIns = levels.map((level) =>
    h(
      "button",
      {
        class: "button small",
        "data-stand-in": level,
        onclick: () => send({ do: "stand_in", player: id, level }),
      },
      botLevelName(level),
    ),
  );
  const botsRow = h("fieldset", null, h("legend", { class: "hint" }, t("menu.stand_in")), standIns);
  const remove = () =>
    confirm(t(`menu.remove.${room.stage}`, { name }), t("menu.remove"), () =>
      send({ do: "remove", player: id }),
    );
  const takeBack = () => send({ do: "take_back", player: id });
  const makeHost = () => send({ do: "make_host", player: id });
  const handBack = () =>
    confirm(t("menu.hand_back.warning", { name }), t("menu.hand_back"), () => newLink(menu, seat));
  return [
    playing &&
      !room.daily &&
      !bot &&
      (overSeat || yours) &&
      (stand_in ? button("take_back", takeBack) : botsRow),
    hostOver && hasDevice && button("make_host", makeHost),
    overSeat && hasDevice && button("hand_back", handBack),
    overSeat && (room.stage === "lobby" || (playing && !bot)) && button("remove", remove),
  ];
}

/**
 * @param {Menu} menu
 * @param {number} seat
 */
function newLink({ room: { code, players }, turnTo }, seat) {
  callApi("POST", tablePath(code, `/seats/${seat}/token`), { token: tokenFor(code) }).then(
    (/** @type {import("#server").TokenReplaced} */ { token }) =>
      turnTo((menu) => linkPage(menu, { name: players[seat].name, token })),
    showRefusal,
  );
}

/**
 * @param {Menu} menu
 * @param {{name: string, token: string}} [other] whose link it is, if not this player's own
 */
export function linkPage({ room: { code }, server }, other) {
  const base = linkBase(server);
  return h(
    "div",
    { key: "link", class: "stack" },
    h("p", null, other ? t("menu.link.theirs", other) : t("menu.link.yours")),
    linkToCopy(`${base}#/t/${code}/seat/${other?.token ?? tokenFor(code)}`, {
      id: "personal-link",
      label: t("menu.link.label"),
      copied: t("menu.link.copied"),
    }),
  );
}
