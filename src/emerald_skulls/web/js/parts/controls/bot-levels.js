// Names and describes the bots' levels, and recalls the one last chosen.

import { isTranslated, t } from "../../base/i18n.js";
import { readStored } from "../../base/storage.js";

/** @param {string} level */
export function botLevelName(level) {
  return isTranslated(`bot.${level}`) ? t(`bot.${level}`) : level;
}

/**
 * Says in a line how a level plays.
 * @param {string} level
 */
export function aboutBotLevel(level) {
  return isTranslated(`bot.about.${level}`) ? t(`bot.about.${level}`) : "";
}

/** @param {import("#server").ServerInfo} server */
export function preferredBotLevel(server) {
  return server.bots.find((level) => level === readStored("level")) ?? "casual";
}
