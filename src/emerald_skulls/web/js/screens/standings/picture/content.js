// Decides what the picture of a result says, and where its QR code leads.

import { t } from "../../../base/i18n.js";
import { tablePath } from "../../../net/api.js";
import { OPPOSITION } from "../../../parts/board/marker.js";
import { tallyOf } from "../../../parts/session/tally.js";
import { awardWording } from "../awards.js";
import { headline } from "../headline.js";
import { portraitOf } from "../podium.js";
import { rankedEntries } from "../ranking.js";

/** @typedef {ReturnType<typeof contentOf>} Content */

/**
 * A daily game's picture has only the player's score, and leads to the daily game: the awards, the
 * opposition's gears and the review would all tell of the day's dice.
 * @param {import("../screen.js").Finish} finish
 * @param {string | null} base where other devices find this page
 */
export function contentOf(finish, base) {
  const { room, game, nameOf } = finish;
  const day = room.daily;
  const tally = tallyOf(room);
  const rows = rankedEntries(finish)
    .filter(({ seat }) => !day || seat !== OPPOSITION)
    .map(({ seat, place, won, gears }) => ({
      place: day ? "" : String(place),
      won: won || Boolean(day),
      gears,
      name: nameOf(seat),
      portrait: portraitOf(room, seat),
      wins: tally.find((score) => score.seat === seat)?.wins,
    }));
  const awards = (day ? [] : finish.awards).map((award) => ({
    ...awardWording(finish, award),
    name: nameOf(award.seat),
  }));
  const score = tally.map(({ wins }) => wins).join("–");
  const tallied = tally.length > 2 ? "games" : "tally";
  const to = day ? "daily" : "review";
  return {
    headline: day ? t("ending.picture.daily") : headline({ ...finish, yourSeat: null }),
    subtitle: day ?? t("standings.turns", { count: game.turn }),
    rows,
    tally: score && t(`ending.picture.${tallied}`, { count: room.tally.games, score }),
    awards,
    qr: base && tablePath(room.code, `/qr.svg?to=${to}&base=${encodeURIComponent(base)}`),
    invitation: base ? t(`ending.picture.scan.${to}`) : "",
  };
}
