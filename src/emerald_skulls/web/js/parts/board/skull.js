// Draws the skull, with the dice placed on it.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { dieShape } from "./die.js";
import { plaques } from "./plaques.js";

/** @typedef {import("#server").Face} Face */
/** @typedef {import("#server").BoardView} Board */
/** @typedef {import("#server").LevelView} Level */
/** @typedef {{level: number, numbered: number, skulls: number}} Placement */
/** @typedef {{x: number, y: number, size: number}} Spot */

/** The middle of each level in art/skull.svg, from level 1. */
const HEIGHTS = [374, 324, 250, 178, 74];

/** The order in which dice fill the teeth: from the middle outwards, along the grin's curve. */
const TEETH = [0, -1, 1, -2, 2, -3, 3];
const GRIN = [0, 1, 5, 11];

/** The nose's rows, from the top, for each number of dice in it. */
const NOSE_ROWS = [[], [1], [2], [1, 2], [2, 2], [2, 3], [1, 2, 3], [2, 2, 3]];
const NOSE_DIE_SIZES = [0, 48, 42, 38];

/**
 * @param {number} count
 * @returns {Spot[]}
 */
function noseSpots(count) {
  const rows = NOSE_ROWS[count];
  const size = NOSE_DIE_SIZES[rows.length === 3 || count > 3 ? 3 : count] - (count > 4 ? 7 : 0);
  const spots = rows.flatMap((width, row) =>
    Array.from({ length: width }, (_, column) => ({
      x: 200 + (column - (width - 1) / 2) * (size + 1),
      y: 279 - (rows.length - row - 0.5) * (size + 1),
      size,
    })),
  );
  return spots.reverse();
}

/**
 * @param {number} level
 * @param {number} count
 * @returns {Spot[]}
 */
function spotsOn(level, count) {
  const y = HEIGHTS[level - 1];
  if (level === 3) return noseSpots(count);
  if (level === 4) return [122, 278].map((x) => ({ x, y, size: 56 }));
  if (level === 5) return [{ x: 200, y, size: 54 }];
  return TEETH.map((tooth) => ({
    x: 200 + tooth * 39,
    y: y + 3 - GRIN[Math.abs(tooth)],
    size: 40,
  }));
}

/**
 * @param {number} level
 * @param {number} numbered
 * @param {number} skulls
 * @returns {Face[]}
 */
export function facesOf(level, numbered, skulls) {
  return [...Array(numbered).fill(level), ...Array(skulls).fill("skull")];
}

/**
 * @param {number} level
 * @param {Face[]} placed
 * @param {Face[]} previewed
 * @param {boolean} skullsScore
 */
function diceOn(level, placed, previewed, skullsScore) {
  const faces = [...placed, ...previewed];
  return spotsOn(level, faces.length)
    .slice(0, faces.length)
    .map(({ x, y, size }, index) =>
      h(
        "g",
        { key: `${level}.${index}`, transform: `translate(${x} ${y}) scale(${size / 40})` },
        h(
          "g",
          {
            class: [
              index < placed.length ? "seated" : "previewed",
              faces[index] === "skull" && !skullsScore && "unscored",
            ],
          },
          h("rect", { class: "die-halo", x: -22, y: -22, width: 44, height: 46, rx: 10 }),
          dieShape(faces[index]),
        ),
      ),
    );
}

/**
 * @param {Board} board
 * @param {number} floor
 */
function describe(board, floor) {
  const levels = board.flatMap(([numbered, skulls], index) =>
    numbered + skulls > 0 ? t("table.board.level", { level: index + 1, numbered, skulls }) : [],
  );
  if (levels.length === 0) levels.push(t("table.board.empty"));
  if (floor > 0) levels.push(t("table.board.floor", { floor }));
  return levels.join(" ");
}

/**
 * The skull with its dice. It fills the width of its parent.
 * @param {object} position
 * @param {Board} [position.board]
 * @param {number} [position.floor]
 * @param {Level[]} [position.levels] adds each level's number and pay
 * @param {boolean} [position.skullsScore] false dims the skulls
 * @param {Placement | null} [position.preview] dice that are about to be placed
 */
export function skull({ board = [], floor = 0, levels = [], skullsScore = true, preview } = {}) {
  const dice = board.flatMap(([numbered, skulls], index) => {
    const level = index + 1;
    const previewed =
      preview?.level === level ? facesOf(level, preview.numbered, preview.skulls) : [];
    return diceOn(level, facesOf(level, numbered, skulls), previewed, skullsScore);
  });
  const { behind, inFront } = plaques(levels, floor, HEIGHTS);
  return h(
    "svg",
    {
      class: "skull",
      viewBox: levels.length > 0 ? "-48 4 552 442" : "0 0 400 450",
      preserveAspectRatio: "xMidYMax",
      role: "img",
      "aria-label": describe(board, floor),
    },
    behind,
    h("image", { href: "art/skull.svg", width: 400, height: 450 }),
    h("circle", { class: "gem-glow", cx: 200, cy: 74, r: 30 }),
    inFront,
    dice,
  );
}
