// The lobby's list of players, with the host's controls to add guests and bots.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { SEATS } from "../../net/seating.js";
import { goblin } from "../../parts/board/goblin.js";
import { aboutBotLevel, botLevelName } from "../../parts/controls/bot-levels.js";
import { field } from "../../parts/controls/form.js";
import { moreTimeButton, whoIsNew } from "../../parts/session/more-time.js";

/** @typedef {import("./screen.js").Lobby} Lobby */

/**
 * @param {Lobby} lobby
 * @param {ReturnType<typeof import("../../parts/controls/form.js").requestForm>} guestForm
 */
export function playersPanel(lobby, guestForm) {
  const { players, settings } = lobby.room;
  const roomForGuests = settings.pace === "together" && players.length < SEATS;
  return h(
    "section",
    { class: "panel stack" },
    h(
      "header",
      { class: "lobby-heading" },
      h("h2", null, t("lobby.players"), h("small", null, `${players.length} / ${SEATS}`)),
      lobby.hosting &&
        h("button", { class: "button small", onclick: lobby.openMenu }, t("lobby.manage")),
    ),
    h(
      "ol",
      { class: "lobby-players player-lines" },
      players.map((player, seat) => row(lobby, player, seat)),
    ),
    lobby.hosting &&
      roomForGuests &&
      h(
        "div",
        { class: "add-guest" },
        guestForm(
          ({ guest }) => lobby.addGuest(guest),
          field(t("lobby.add_guest"), { name: "guest" }),
          h("button", { class: "button" }, t("lobby.add_guest.go")),
        ),
      ),
    lobby.hosting && botButtons(lobby),
  );
}

/**
 * Tells the host who is new, beside the button that gives more time.
 * @param {Lobby} lobby
 */
export function moreTimeOffer({ room, send }) {
  const button = moreTimeButton(room, send, "button brass small");
  if (!button) return null;
  const countdowns = t("pace.more_time.changed", room.settings.countdowns);
  return h(
    "div",
    { class: "more-time" },
    h("p", null, whoIsNew(room), h("small", null, countdowns)),
    button,
  );
}

/**
 * A player's portrait, name and tags.
 * @param {Pick<Lobby, "room" | "you">} lobby
 * @param {number} seat
 */
export function playerLine({ room, you }, seat) {
  const { id, name, bot, keeper, online, stand_in } = room.players[seat];
  const tags = [
    id === you && t("lobby.tag.you"),
    id === room.host && t("lobby.tag.host"),
    id !== you && room.newcomers.includes(id) && t("pace.newcomer"),
    bot && t("lobby.tag.bot", { level: botLevelName(bot) }),
    stand_in ? t("table.status.stand_in") : keeper !== null && t("lobby.tag.guest"),
    !bot && !online && t("lobby.tag.away"),
  ];
  return [
    goblin(seat, Boolean(bot)),
    h("bdi", null, name),
    tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
  ];
}

/**
 * @param {Lobby} lobby
 * @param {import("#server").PlayerView} player
 * @param {number} seat
 */
function row(lobby, player, seat) {
  const { id, name, keeper } = player;
  const rename = {
    key: "rename",
    class: "button quiet small",
    "data-rename": id,
    "aria-label": t("seats.rename", { name }),
    onclick: () => lobby.rename(player),
  };
  const remove = {
    class: "button quiet small",
    "aria-label": t("lobby.remove", { name }),
    onclick: () => lobby.send({ do: "remove", player: id }),
  };
  return h(
    "li",
    { key: id, class: "player-line" },
    playerLine(lobby, seat),
    lobby.you === (keeper ?? id) && h("button", rename, "✎"),
    lobby.hosting && id !== lobby.you && h("button", remove, "✕"),
  );
}

/** @param {Lobby} lobby */
function botButtons({ room, server, send }) {
  const levels = server.bots.flatMap((level) => [
    h(
      "button",
      {
        class: "button small",
        "data-bot": level,
        "aria-describedby": `about-${level}`,
        disabled: room.players.length >= SEATS,
        onclick: () => send({ do: "add_bot", level }),
      },
      `+ ${botLevelName(level)}`,
    ),
    h("span", { class: "hint", id: `about-${level}` }, aboutBotLevel(level)),
  ]);
  return h(
    "fieldset",
    null,
    h("legend", { class: "caption" }, t("lobby.add_bot")),
    h("div", { class: "bot-levels" }, levels),
  );
}
