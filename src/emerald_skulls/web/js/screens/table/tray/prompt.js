// Words the prompt at the top of the tray.

import { listOf, t } from "../../../base/i18n.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */

const WIDEST_NAME = 12;
const WIDE_LETTER = /[\u2e80-\u{10ffff}]/u;

/**
 * Whether the game is waiting for someone at this device.
 * @param {ViewModel} model
 */
export function isAwaited({ choices, gamblers, hold }) {
  return gamblers.length > 0 || (choices.length > 0 && !hold?.roll_waiting);
}

/**
 * One sentence that says whose move it is, and what the move is.
 * @param {ViewModel} model
 */
export function prompt(model) {
  const { game, room, hold, choices, gamblers, mine } = model;
  /** @param {number} seat */
  const nameOf = (seat) => inSentence(model.nameOf(seat));
  const name = nameOf(game.tumbler);
  if (game.phase === "over") return t("table.over");
  if (room.closed) return t("night.closed");
  if (room.paused) return t("table.paused");
  const awaited = otherDevicesAwaited(model);
  if (awaited.length > 0) return t("table.waiting_for", { names: listOf(awaited.map(nameOf)) });
  if (gamblers.length > 1) return t("table.together.bet", { name });
  if (gamblers.length > 0 && mine.length > 1) {
    return t("table.together.bet_alone", { name, gambler: nameOf(gamblers[0]) });
  }
  if (gamblers.length > 0) return t("table.you.bet", { name });
  if (room.reading && !isAwaited(model)) return t("pace.reading");
  if (hold?.roll_waiting) return t("table.shaking");
  if (choices.length > 0) {
    const stuck = choices.find(({ command }) => command.do === "bust");
    const why = stuck?.skip_ban ? "skip_ban" : "stuck";
    const question = t(`table.you.${stuck ? why : game.phase}`);
    return mine.length > 1 ? t("table.you.named", { name, prompt: question }) : question;
  }
  const absent = absenteeToReplace(model);
  if (absent !== undefined) return t("table.away", { name: nameOf(absent) });
  if (hold?.waiting_for.length && room.settings.pace === "relaxed") {
    return t("table.waiting_for", { names: listOf(hold.waiting_for.map(nameOf)) });
  }
  return t(`table.they.${game.phase === "draw" ? "buy" : game.phase}`, { name });
}

/**
 * For the host at relaxed pace, the seat that holds the game up while its player is away.
 * @param {ViewModel} model
 */
function absenteeToReplace({ game, room, hold, hosting }) {
  if (!hosting || room.club || room.settings.pace !== "relaxed") return undefined;
  const awaited = hold?.waiting_for.length ? hold.waiting_for : [game.tumbler];
  return awaited.find((seat) => {
    const { online, bot, stand_in, keeper } = room.players[seat];
    return !online && !bot && !stand_in && keeper === null;
  });
}

/**
 * At the one-device pace, the gamblers elsewhere whom the dice wait for once this device is done.
 * @param {ViewModel} model
 */
function otherDevicesAwaited({ room, hold, mine, elsewhere, offered }) {
  if (room.settings.pace !== "together" || !hold?.roll_waiting) return [];
  if (mine.some((seat) => offered(seat, "pass").length > 0)) return [];
  return hold.waiting_for.filter((seat) => elsewhere.includes(seat));
}

/**
 * Shortens a name and isolates its direction, so that a long or right-to-left one can't hide or
 * reorder the sentence around it.
 * @param {string} name
 */
function inSentence(name) {
  let short = "";
  let width = 0;
  for (const letter of name) {
    width += WIDE_LETTER.test(letter) ? 2 : 1;
    if (width > WIDEST_NAME) break;
    short += letter;
  }
  return `\u2068${short}${short === name ? "" : "…"}\u2069`;
}
