import { goblin } from "../board/goblin.js";
import { levelName } from "../controls/bots.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {import("./screen.js").Lobby} Lobby */

const SEATS = 8;

/** @param {Lobby} lobby */
export function playersPanel(lobby) {
  const { players } = lobby.room;
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("lobby.players"), h("small", null, `${players.length} / ${SEATS}`)),
    h(
      "ol",
      { class: "lobby-players" },
      players.map((player, seat) => row(lobby, player, seat)),
    ),
    lobby.hosting && botButtons(lobby),
  );
}

/**
 * @param {Lobby} lobby
 * @param {import("../types.js").Player} player
 * @param {number} seat
 */
function row({ room, you, hosting, send }, { id, name, bot, online }, seat) {
  const tags = [
    id === you && t("lobby.tag.you"),
    id === room.host && t("lobby.tag.host"),
    bot && t("lobby.tag.bot", { level: levelName(bot) }),
    !bot && !online && t("lobby.tag.away"),
  ];
  const remove = {
    class: "button quiet small",
    "aria-label": t("lobby.remove", { name }),
    onclick: () => send({ do: "remove", player: id }),
  };
  return h(
    "li",
    { key: id },
    goblin(seat, Boolean(bot)),
    h("bdi", null, name),
    tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
    hosting && id !== you && h("button", remove, "✕"),
  );
}

/** @param {Lobby} lobby */
function botButtons({ room, server, send }) {
  const buttons = server.bots.map((level) =>
    h(
      "button",
      {
        class: "button small",
        "data-bot": level,
        disabled: room.players.length >= SEATS,
        onclick: () => send({ do: "add_bot", level }),
      },
      `+ ${levelName(level)}`,
    ),
  );
  return h(
    "fieldset",
    null,
    h("legend", { class: "caption" }, t("lobby.add_bot")),
    h("div", { class: "button-row" }, buttons),
  );
}
