// Animates flying gears, a bust and a jackpot. They lie over a table that is already up to date and
// take no taps, so they never delay anyone.

import { h, render } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { die } from "../../parts/board/die.js";
import { jackpotOf } from "../../parts/board/settlement.js";
import { priceOf } from "./log.js";
import { scatter } from "./tray/hand.js";

/** @typedef {import("#server").Settled} Settled */
/** @typedef {import("#server").RulesView} Rules */

const MOMENT_MS = 1900;
const MOST_GEARS = 8;

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement} table
 * @param {{from: string, to: string, count: number, delay: number}} flight between two selectors
 */
function flyGears(table, { from, to, count, delay }) {
  const [source, target] = [from, to].map((selector) => table.querySelector(selector));
  if (!source || !target || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [start, end] = [source, target].map(centre);
  for (let index = 0; index < Math.min(count, MOST_GEARS); index++) {
    const gear = table.appendChild(document.createElement("span"));
    gear.className = "flying-gear";
    const x = (start.x + end.x) / 2 + ((index % 4) - 1.5) * 30;
    const y = Math.min(start.y, end.y) - 30 + (index % 3) * 20;
    const transform = [
      `translate(${start.x}px, ${start.y}px) scale(0.6) rotate(0)`,
      `translate(${x}px, ${y}px) scale(1.3) rotate(200deg)`,
      `translate(${end.x}px, ${end.y}px) scale(0.6) rotate(400deg)`,
    ];
    const timing = { duration: 750, delay: delay + index * 70, easing: "ease-in-out" };
    gear.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => gear.remove();
  }
}

/**
 * @param {Rules} rules
 * @param {Settled} settled
 */
function moment(rules, settled) {
  const jackpot = jackpotOf(rules, settled);
  if (jackpot) {
    return h(
      "div",
      { class: "moment jackpot" },
      h("strong", null, t("table.jackpot_won")),
      h("p", null, text(jackpot.name)),
    );
  }
  if (settled.ending !== "bust") return null;
  const dice = (settled.faces ?? []).map((face, place) =>
    h("span", { class: "hand-die rolled", vars: scatter(place) }, die(face)),
  );
  return h(
    "div",
    { class: "moment bust" },
    h("strong", null, t("table.bust")),
    h("div", { class: "hand" }, dice),
  );
}

/** @param {HTMLElement} table */
function endMoment(table) {
  table.querySelector(".moment-layer")?.remove();
}

/**
 * @param {HTMLElement} table
 * @param {Rules} rules
 * @param {Settled} settled
 */
function showMoment(table, rules, settled) {
  const shown = moment(rules, settled);
  if (!shown) return;
  endMoment(table);
  const layer = table.appendChild(document.createElement("div"));
  layer.className = "moment-layer";
  layer.setAttribute("aria-hidden", "true");
  render(layer, shown);
  setTimeout(() => layer.remove(), MOMENT_MS);
}

/** @param {number} seat */
const purseOf = (seat) => `[data-seat="${seat}"] .seat-gears`;

/**
 * @param {HTMLElement} table
 * @param {Rules} rules
 * @param {import("#server").TableEvent[]} events
 */
export function playAnimations(table, rules, events) {
  // Skip them on a hidden page, which would play them all at once on its return.
  if (document.hidden) return;
  for (const event of events) {
    if (event.do === "buy") {
      endMoment(table);
      const count = priceOf(rules, event.dice);
      flyGears(table, { from: purseOf(event.seat), to: ".pot", count, delay: 0 });
    } else if (event.do === "settled") {
      const settled = /** @type {Settled} */ (event);
      showMoment(table, rules, settled);
      settled.payments.forEach(({ seat, gears }, index) => {
        flyGears(table, { from: ".pot", to: purseOf(seat), count: gears, delay: index * 180 });
      });
    }
  }
}
