// Draws the seats: each player's portrait, status and pieces, and the solo opposition.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { goblin } from "../../parts/board/goblin.js";
import { marker, OPPOSITION, seatColour } from "../../parts/board/marker.js";
import { oppositionCard } from "../../parts/board/opposition-card.js";
import { cubes, gears, purse } from "../../parts/board/tokens.js";
import { newcomerBadge } from "../../parts/session/more-time.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */

/**
 * @param {ViewModel} model
 * @param {number} seat
 */
function statusOf({ room, game, hold }, seat) {
  const player = room.players[seat];
  if (player.stand_in) return "stand_in";
  if (!player.online && !player.bot && player.keeper === null) return "away";
  if (seat === game.tumbler && game.phase !== "over") return "tumbler";
  if (hold?.sitting_out.includes(seat)) return "sitting_out";
  if (hold?.passed.includes(seat)) return "passed";
  return hold?.waiting_for.includes(seat) ? "betting" : null;
}

/**
 * A seat's portrait, with a sign on a bot's. A phone has room only for the marker.
 * @param {number} seat
 * @param {string} name
 */
function face(seat, name, isBot = false) {
  const bot = t("seats.bot");
  return h(
    "span",
    { class: "seat-face" },
    goblin(seat, isBot),
    marker(seat, name),
    isBot && h("span", { class: "seat-bot", role: "img", "aria-label": bot, title: bot }),
  );
}

/** @param {number} par */
function parTag(par) {
  const label = t("table.par", { par: Math.round(par) });
  return h("small", { class: "seat-par", title: t("table.par.meaning") }, label);
}

/**
 * @param {ViewModel} model
 * @param {number} seat
 */
function playerSeat(model, seat) {
  const { game, rules, room, mine, nameOf } = model;
  const own = game.seats[seat];
  const name = nameOf(seat);
  const status = statusOf(model, seat);
  const isYou = mine.length === 1 && mine[0] === seat;
  const tumbling = seat === game.tumbler && game.phase !== "over";
  return h(
    "li",
    {
      class: ["seat", tumbling && "tumbling", isYou && "yours", status && `is-${status}`],
      "data-seat": seat,
      vars: { "--seat": seatColour(seat) },
    },
    face(seat, name, Boolean(room.players[seat].bot)),
    h(
      "span",
      { class: "seat-name" },
      h("bdi", { title: name }, name),
      newcomerBadge(room, seat),
      room.par !== null && parTag(room.par),
    ),
    isYou && h("small", { class: "seat-you" }, t("table.you")),
    h("span", { class: "seat-gears" }, gears(own.gears)),
    h(
      "span",
      { class: "seat-pieces" },
      h(
        "span",
        {
          class: "seat-markers",
          role: "img",
          "aria-label": t("table.markers", { count: own.markers }),
        },
        Array.from({ length: rules.markers }, (_, index) =>
          h("span", { class: index >= own.markers && "spent" }, marker(seat, name)),
        ),
      ),
      own.cubes > 0 && cubes(own.cubes),
    ),
    purse(rules.tokens, own.tokens),
    status && h("span", { class: "seat-status" }, t(`table.status.${status}`)),
    (status === "away" || status === "stand_in") &&
      h("span", { class: "seat-absence", "aria-hidden": true }, t(`seats.absence.${status}`)),
  );
}

/** @param {ViewModel} model */
function oppositionSeat({ game: { opposition }, rules, nameOf }) {
  if (!opposition) return null;
  return h(
    "li",
    {
      class: "seat opposition",
      "data-seat": OPPOSITION,
      vars: { "--seat": seatColour(OPPOSITION) },
    },
    face(OPPOSITION, nameOf(OPPOSITION)),
    h("span", { class: "seat-name" }, nameOf(OPPOSITION)),
    h("span", { class: "seat-gears" }, gears(opposition.gears)),
    oppositionCard(rules, opposition.card),
  );
}

/**
 * Everyone's gears, cubes and markers.
 * @param {ViewModel} model
 */
export function seats(model) {
  const count = model.game.seats.length;
  return h(
    "ol",
    {
      class: ["seats", count > 2 && "several-seats", count > 4 && "many-seats"],
      "aria-label": t("table.players"),
      vars: { "--columns": count > 4 ? Math.ceil(count / 2) : Math.max(count, 2) },
    },
    model.game.seats.map((_, seat) => playerSeat(model, seat)),
    oppositionSeat(model),
  );
}
