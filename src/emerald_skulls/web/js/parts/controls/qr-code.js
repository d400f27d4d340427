// Draws a QR code from the rows that the server sends.

import { h } from "../../base/dom.js";

/** The light modules that a scanner needs around a QR code. */
const QUIET_ZONE = 4;

/**
 * @param {string[]} rows with 1 for a dark module
 * @param {string} label
 */
export function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return h(
    "svg",
    { class: "qr-code", viewBox, role: "img", "aria-label": label },
    h("path", { d: runs.join("") }),
  );
}
