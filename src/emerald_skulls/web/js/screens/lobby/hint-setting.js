import { t } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";

/**
 * For the lobby and the host's menu. Someone alone has hints whatever is chosen here.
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
