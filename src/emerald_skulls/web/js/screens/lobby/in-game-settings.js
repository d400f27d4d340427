// The settings that the host may also change during a game, so the lobby and the menu both draw
// them: countdowns and hints.

import { t } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";

const SECONDS = { first: [3, 5, 8, 12, 20, 30], later: [1, 2, 3, 5, 8, 15] };

/**
 * How long gamblers have to bet, before a turn's first roll and before the later ones.
 * @param {Pick<import("./screen.js").Lobby, "room" | "send">} lobby
 */
export function countdownChoices({ room: { settings }, send }) {
  return /** @type {const} */ (["first", "later"]).map((hold) => {
    const chosen = settings.countdowns[hold];
    // A script may have set a length that is not on offer here.
    const seconds = [...new Set([...SECONDS[hold], chosen])].sort((a, b) => a - b);
    return choice({
      name: `countdown-${hold}`,
      label: t(`lobby.countdown.${hold}`),
      options: seconds.map((value) => ({ value, label: String(value) })),
      chosen,
      choose: (value) => send({ do: "configure", countdowns: { [hold]: value } }),
    });
  });
}

/**
 * Chooses whether the table allows hints. Someone who plays alone always has them.
 * @param {Pick<import("./screen.js").Lobby, "room" | "send">} lobby
 */
export function hintsChoice({ room, send }) {
  return choice({
    name: "hints",
    label: t("hint.setting"),
    options: [
      { value: false, label: t("hint.setting.alone") },
      { value: true, label: t("hint.setting.all") },
    ],
    chosen: Boolean(room.settings.hints),
    choose: (hints) => send({ do: "configure", hints }),
    hint: t(room.settings.hints ? "hint.setting.all.about" : "hint.setting.alone.about"),
  });
}
