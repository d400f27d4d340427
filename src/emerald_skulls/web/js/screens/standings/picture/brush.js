// Draws text, panels and SVG pictures on a canvas.

import { render } from "../../../base/dom.js";

/**
 * @typedef {object} Lettering
 * @property {number} size in pixels
 * @property {number} width the most that the text may take
 * @property {string} colour
 * @property {CanvasTextAlign} [align]
 * @property {boolean} [display] in the headings' typeface
 */

/** Text that is too long shrinks to this share of its size, and is squeezed after that. */
const SMALLEST = 0.55;

/** @param {string} name of one of base.css's custom properties, without its dashes */
export function theme(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/**
 * Writes one line, whose middle is at the height `y`.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {[x: number, y: number]} at
 * @param {Lettering} lettering
 */
export function write(context, text, [x, y], { size, width, colour, align = "left", display }) {
  const family = theme(display ? "font-display" : "font").replace(/\s+/g, " ");
  context.font = `700 ${size}px ${family}`;
  const scale = Math.max(Math.min(width / context.measureText(text).width, 1), SMALLEST);
  context.font = `700 ${Math.floor(size * scale)}px ${family}`;
  Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  context.fillText(text, x, y, width);
}

/**
 * A box with round corners.
 * @param {CanvasRenderingContext2D} context
 * @param {[x: number, y: number, width: number, height: number]} box
 * @param {string} fill
 * @param {string} edge
 */
export function panel(context, [x, y, width, height], fill, edge) {
  const [right, bottom, radius] = [x + width, y + height, 20];
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 3 });
  context.fill();
  context.stroke();
}

/**
 * An SVG as an image of this size. Without a size of its own, some browsers draw it blurred or not
 * at all.
 * @param {string} svg
 * @param {number} width
 * @param {number} height
 * @returns {Promise<HTMLImageElement>}
 */
function imageOf(svg, width, height) {
  const sized = svg.replace("<svg ", `<svg width="${width}" height="${height}" `);
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  });
}

/**
 * @param {string} path of an SVG on this server
 * @param {number} width
 * @param {number} [height]
 */
export async function fetchImage(path, width, height = width) {
  const response = await fetch(path);
  if (!response.ok) throw await response.json();
  return imageOf(await response.text(), width, height);
}

/**
 * A goblin's portrait as an image, with the outline that the page's style sheet gives it.
 * @param {import("../../../base/dom.js").VNode} portrait
 * @param {number} size
 */
export function portraitImage(portrait, size) {
  const outline = { stroke: theme("ink"), "stroke-width": 1.6, "stroke-linejoin": "round" };
  const holder = document.createElement("div");
  render(holder, { ...portrait, props: { ...portrait.props, ...outline } });
  return imageOf(new XMLSerializer().serializeToString(holder.children[0]), size, size);
}
