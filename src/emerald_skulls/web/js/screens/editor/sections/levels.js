// The editor's skull, with a plaque for each level's room and pay.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { skull } from "../../../parts/board/skull.js";
import { cubes, gears } from "../../../parts/board/tokens.js";
import { numberField, piece, section } from "../fields.js";

/** @typedef {import("../editing.js").Editing} Editing */

/** @type {import("#server").Face[]} */
const FROM_THE_TOP = [5, 4, 3, 2, 1];

/** @param {Editing} editing */
export function levelsSection(editing) {
  return section(
    editing,
    { title: t("table.aid.pay"), keys: ["pay", "room"] },
    h(
      "div",
      { class: "level-board" },
      h("div", { class: "level-art", "aria-hidden": true }, skull()),
      FROM_THE_TOP.map((level) => plaque(editing, level)),
    ),
    h("p", { class: "hint" }, t("editor.levels.hint")),
  );
}

/**
 * @param {Editing} editing
 * @param {import("#server").Face} level
 */
function plaque(editing, level) {
  const index = Number(level) - 1;
  const paths = {
    low: ["pay", "low", index],
    high: ["pay", "high", index],
    cubes: ["pay", "cubes", index],
    room: ["room", index],
  };
  const title = t(`table.level.${level}`);
  const sheet = () => ({
    title,
    body: Object.entries(paths).map(([name, path]) =>
      numberField(editing, path, t(`editor.level.${name}`), t(`editor.level.${name}.hint`)),
    ),
  });
  const cubeCount = editing.get(paths.cubes);
  return piece(
    editing,
    { name: `level.${level}`, paths: Object.values(paths), sheet, look: "plate level-plaque" },
    die(level),
    h(
      "span",
      null,
      h("small", null, t("editor.level.holds", { title, room: editing.get(paths.room) })),
      h(
        "span",
        { class: "winnings" },
        gears(editing.get(paths.low)),
        "/",
        gears(editing.get(paths.high)),
        cubeCount > 0 && cubes(cubeCount),
      ),
    ),
  );
}
