// The TV's layout of the lobby.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { SEATS } from "../../net/seating.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { goblin } from "../../parts/board/goblin.js";
import { seatColour } from "../../parts/board/marker.js";
import { inviteBase } from "../../parts/invite-address.js";
import { howToOpenUp, qrCode } from "../lobby/invite.js";

/**
 * Draws the invite, the seats as they fill, and the cards to read meanwhile.
 * @param {import("#server").TableView} view
 * @param {import("#server").ServerInfo} server
 */
export function tvLobby({ room, rules }, server) {
  const base = inviteBase(server);
  const host = room.players.find(({ id }) => id === room.host);
  const invite = h(
    "section",
    { class: "panel tv-invite" },
    base && qrCode(base, room.code),
    h("p", null, base ? t("tv.scan", { address: shortAddress(base) }) : t("lobby.closed")),
    !base && howToOpenUp(),
    h("p", { class: "invite-code" }, room.code),
  );
  return h(
    "div",
    { class: "tv-lobby" },
    invite,
    h("h1", null, host ? t("tv.waiting", { name: host.name }) : t("tv.first_hosts")),
    h(
      "ol",
      { class: "tv-seats", "aria-label": t("lobby.players") },
      Array.from({ length: SEATS }, (_, seat) => chair(room.players[seat], seat)),
    ),
    h(
      "div",
      { class: "tv-cards" },
      rules.cards.map((key) => bettingCard(rules, key)),
    ),
  );
}

/**
 * @param {import("#server").PlayerView | undefined} player
 * @param {number} seat
 */
function chair(player, seat) {
  if (!player) return h("li", { class: "vacant", "aria-hidden": true }, goblin(seat));
  return h(
    "li",
    { key: player.id, vars: { "--seat": seatColour(seat) } },
    goblin(seat, Boolean(player.bot)),
    h("bdi", null, player.name),
  );
}

/** @param {string} base */
function shortAddress(base) {
  return base.replace(/^https?:\/\/|\/$/g, "");
}
