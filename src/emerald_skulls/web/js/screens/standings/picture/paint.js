// Paints the picture of a result on a canvas, one band under another.

import { t } from "../../../base/i18n.js";
import { fetchImage, panel, portraitImage, theme, write } from "./brush.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {{height: number, paint: (context: CanvasRenderingContext2D) => void}} Band */

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const MIDDLE = WIDTH / 2;
const RIGHT = WIDTH - MARGIN;
const GOLD = "#ffdf85";
const QR_SIZE = 280;

/**
 * @param {Content} content
 * @returns {Promise<HTMLCanvasElement>}
 */
export async function paintPicture(content) {
  const bands = await Promise.all([
    podium(content),
    heading(content),
    ...content.rows.map(player),
    tally(content),
    ...content.awards.map(award),
    footer(content),
  ]);
  const height = bands.reduce((sum, band) => sum + band.height, 0);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = theme("night");
  context.fillRect(0, 0, WIDTH, height);
  for (const band of bands) {
    band.paint(context);
    context.translate(0, band.height);
  }
  context.resetTransform();
  panel(context, [16, 16, WIDTH - 32, height - 32], "transparent", theme("brass-dark"));
  return canvas;
}

/**
 * The skull in the den, with the winners beside it.
 * @param {Content} content
 * @returns {Promise<Band>}
 */
async function podium({ rows }) {
  const height = 480;
  const winners = rows.filter(({ won }) => won);
  const size = Math.min(300, 600 / winners.length);
  const [den, skull, ...goblins] = await Promise.all([
    fetchImage("art/den.svg", WIDTH, height),
    fetchImage("art/skull.svg", 360, 405),
    ...winners.map(({ portrait }) => portraitImage(portrait, size)),
  ]);
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    context.drawImage(den, 0, 0);
    const dusk = context.createLinearGradient(0, 0, 0, height);
    dusk.addColorStop(0, `${theme("night")}30`);
    dusk.addColorStop(1, theme("night"));
    context.fillStyle = dusk;
    context.fillRect(0, 0, WIDTH, height);
    const left = MIDDLE - (320 + size * goblins.length) / 2;
    context.drawImage(skull, left, height - 415);
    goblins.forEach((goblin, index) => {
      context.drawImage(goblin, left + 320 + index * size, height - size);
    });
    context.fillStyle = theme("brass-dark");
    context.fillRect(MARGIN, height - 4, INNER, 4);
  }
  return { height, paint };
}

/**
 * @param {Content} content
 * @returns {Band}
 */
function heading({ headline, subtitle }) {
  const centred = /** @type {const} */ ({ width: INNER, align: "center" });
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    write(context, headline, [MIDDLE, 75], { ...centred, size: 80, colour: GOLD, display: true });
    write(context, subtitle, [MIDDLE, 150], { ...centred, size: 32, colour: theme("muted") });
  }
  return { height: 200, paint };
}

/**
 * @param {Content["rows"][number]} row
 * @returns {Promise<Band>}
 */
async function player({ place, won, name, gears, portrait, wins }) {
  const [goblin, gear] = await Promise.all([
    portraitImage(portrait, 84),
    fetchImage("art/gear.svg", 48),
  ]);
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    const [fill, edge] = won ? ["#4a3512", theme("brass")] : [theme("wood"), theme("line")];
    panel(context, [MARGIN, 0, INNER, 100], fill, edge);
    write(context, place, [88, 52], { size: 44, width: 40, colour: theme("brass") });
    context.drawImage(goblin, 132, 10);
    const width = wins === undefined ? 590 : 480;
    write(context, name, [234, 52], { size: 44, width, colour: theme("bone") });
    if (wins !== undefined) {
      const count = t("ending.picture.wins", { count: wins });
      write(context, count, [826, 54], { size: 28, width: 96, colour: GOLD, align: "right" });
    }
    context.drawImage(gear, 846, 26);
    write(context, `${gears}`, [RIGHT - 24, 52], {
      size: 52,
      width: 94,
      colour: GOLD,
      align: "right",
    });
  }
  return { height: 112, paint };
}

/**
 * @param {Content} content
 * @returns {Band}
 */
function tally({ tally: text }) {
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    write(context, text, [MIDDLE, 44], { size: 42, width: INNER, colour: GOLD, align: "center" });
  }
  return { height: text ? 100 : 20, paint };
}

/**
 * @param {Content["awards"][number]} award
 * @returns {Band}
 */
function award({ title, name, feat }) {
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    const [left, right] = [MARGIN + 28, RIGHT - 28];
    panel(context, [MARGIN, 0, INNER, 116], theme("felt-dark"), theme("emerald-dark"));
    write(context, title, [left, 38], { size: 36, width: 300, colour: theme("emerald") });
    write(context, name, [right, 38], {
      size: 36,
      width: 580,
      colour: theme("bone"),
      align: "right",
    });
    write(context, feat, [left, 86], { size: 29, width: right - left, colour: theme("muted") });
  }
  return { height: 128, paint };
}

/**
 * The game's name, and the QR code if other phones can reach this server.
 * @param {Content} content
 * @returns {Promise<Band>}
 */
async function footer({ qr, invitation }) {
  const code = qr ? await fetchImage(qr, QR_SIZE) : null;
  const height = code ? QR_SIZE + 24 + MARGIN : 260;
  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    const [width, top] = [INNER - QR_SIZE - 30, height / 2 - 80];
    const name = { size: 60, width, colour: theme("brass"), display: true };
    write(context, t("app.title"), [MARGIN, top], name);
    write(context, t("ending.picture.fan"), [MARGIN, top + 60], {
      size: 26,
      width,
      colour: theme("muted"),
    });
    write(context, invitation, [MARGIN, top + 130], { size: 34, width, colour: theme("bone") });
    if (code) context.drawImage(code, RIGHT - QR_SIZE, 24);
  }
  return { height, paint };
}
