// The standings' offer of a countdown for the next games against bots.

import { t } from "../../base/i18n.js";
import { choosePace, isAgainstBots, rematchPace } from "../newcomer.js";
import { choice } from "./choice.js";

/**
 * @param {import("../../net/connection.js").TableState} state of a game that is over
 * @param {() => void} redraw
 */
export function botsPaceChoice({ you, view: { room } }, redraw) {
  if (you === null || room.rematch || !isAgainstBots(room)) return null;
  const chosen = rematchPace(room);
  return choice({
    name: "next-pace",
    label: t("pace.next"),
    options: ["relaxed", "live"].map((value) => ({ value, label: t(`pace.next.${value}`) })),
    chosen,
    choose(pace) {
      choosePace(room, pace);
      redraw();
    },
    hint: t(`pace.next.${chosen}.hint`, room.settings.countdowns),
  });
}
