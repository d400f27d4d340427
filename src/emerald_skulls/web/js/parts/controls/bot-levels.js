import { isTranslated, t } from "../../base/i18n.js";
import { recall } from "../../base/storage.js";

/** @param {string} level */
export function levelName(level) {
  return isTranslated(`bot.${level}`) ? t(`bot.${level}`) : level;
}

/** @param {import("../../net/types.js").Server} server */
export function favouriteLevel(server) {
  return server.bots.find((level) => level === recall("level")) ?? "casual";
}
