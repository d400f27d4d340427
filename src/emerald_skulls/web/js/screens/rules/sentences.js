// Words the rulebook's sentences for a ruleset, with its figures filled in.

import { language, listOf, t } from "../../base/i18n.js";
import { levelsAsPaid, textUnder } from "../../parts/rule-wording.js";
import { credited, marked } from "./origin.js";

/** @typedef {import("#server").RulesView} Rules */

/**
 * The pot's sizes in words, such as "80 gears for 1–2 players, 120 for 3".
 * @param {Rules} rules
 */
function potSizes({ pots }) {
  const starts = [...pots.keys()].filter((index) => pots[index] !== pots[index - 1]);
  if (starts.length === 1) return t("rules.pot.always", { gears: pots[0] });
  const sizes = starts.map((start, run) => {
    const [fewest, most] = [start + 1, starts[run + 1] ?? pots.length];
    const players = fewest === most ? `${most}` : `${fewest}–${most}`;
    return t(run === 0 ? "rules.pot.first" : "rules.pot.next", { gears: pots[start], players });
  });
  return listOf(sizes);
}

/** @param {Rules} rules */
function figuresOf(rules) {
  const levels = levelsAsPaid(rules).map((level, index) => ({
    ...level,
    place: t(`rules.place.${index + 1}`),
  }));
  const limited = levels.filter(({ room }) => room < rules.dice);
  return {
    markers: rules.markers,
    dice: rules.dice,
    supply: t("table.cubes", { count: rules.cube_supply }),
    cards: rules.opposition.length,
    pots: potSizes(rules),
    rooms: t("rules.rooms", { rooms: limited.map((level) => t("rules.room", level)) }),
    cubeLevels: listOf(levels.filter(({ cubes }) => cubes > 0).map(({ place }) => place)),
  };
}

/**
 * Sentences in a row, each in the variant and with the mark that these rules call for.
 * @param {Rules} rules
 * @param {(string | false)[]} names keys under `rules.`, or false for one that is left out
 * @param {Record<string, any>} [more] figures beside the ruleset's own
 */
export function sentences(rules, names, more) {
  const figures = { ...figuresOf(rules), ...more };
  const said = names.flatMap((name) =>
    name ? credited(rules, name, textUnder(rules, `rules.${name}`, figures)) : [],
  );
  const text = said.join(" ");
  // Chinese has no space between sentences, but keeps one after a mark.
  return marked(language() === "zh" ? text.replace(/。 /g, "。") : text);
}
