// What the oldest browsers can do, according to MDN's compatibility data.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: "90", chrome_android: "90", safari: "15.4", safari_ios: "15.4" };

/**
 * The oldest browsers that lack a feature. A feature that MDN doesn't know is taken as present.
 * `prefixes` are the vendor prefixes that the code spells it with as well.
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => {
      const spells = [support[browser] ?? []].flat();
      return !spells.some((spell) => covers(spell, version, prefixes));
    })
    .map(([browser, version]) => `${mdn.browsers[browser].name} ${version}`);
}

function covers(spell, version, prefixes) {
  if (!spell.version_added || spell.flags || spell.alternative_name) return false;
  if (spell.prefix && !prefixes.includes(spell.prefix)) return false;
  const removed = spell.version_removed && reached(version, spell.version_removed);
  return reached(version, spell.version_added) && !removed;
}

/** Whether `version` is `release` or later. MDN writes "≤37" if unsure, "preview" if unreleased. */
function reached(version, release) {
  return version.localeCompare(release.replace("≤", ""), "en", { numeric: true }) >= 0;
}
