// The parts of the skull that take a tap on the odds page.

import { h } from "../../base/dom.js";

/** Each level's outline in art/skull.svg, from level 1. The nose reaches up between the eyes. */
const OUTLINES = [
  "M0 349H400V450H0z",
  "M0 290H400V349H0z",
  "M0 222H160L176 180H224L240 222H400V290H0z",
  "M0 122H400V222H240L224 180H176L160 222H0z",
  "M0 0H400V122H0z",
];

/**
 * An unseen drawing to lay over the skull. It scales as the skull does, so what is drawn is what
 * is hit. The buttons beside the skull do the same for a keyboard.
 * @param {(level: number) => void} tapped
 */
export function levelBands(tapped) {
  const bands = OUTLINES.map((d, index) =>
    h(
      "g",
      { "data-level": index + 1 },
      h("path", { class: "level-band", d, onclick: () => tapped(index + 1) }),
    ),
  );
  const frame = { viewBox: "0 0 400 450", preserveAspectRatio: "xMidYMax" };
  return h("svg", { ...frame, class: "level-bands", "aria-hidden": true }, bands);
}
