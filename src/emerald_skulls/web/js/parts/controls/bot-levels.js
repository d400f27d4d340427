// Names the bots' levels, and recalls the one last chosen.

import { isTranslated, t } from "../../base/i18n.js";
import { readStored } from "../../base/storage.js";

/** @param {string} level */
export function botLevelName(level) {
  return isTranslated(`bot.${level}`) ? t(`bot.${level}`) : level;
}

/** @param {import("#server").ServerInfo} server */
export function preferredBotLevel(server) {
  return server.bots.find((level) => level === readStored("level")) ?? "casual";
}
