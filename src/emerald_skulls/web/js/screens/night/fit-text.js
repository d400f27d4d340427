// Sizes the big screen's text, so that a few people fill it and forty still fit.

const STEP = 0.96;
const SMALLEST = 0.2;

/** A name that is wider than so many Chinese characters is set smaller, and then wraps. */
const FULL_SIZE_WIDTH = 6;
const SMALLEST_NAME = 0.68;
const NARROW_LETTER = 0.6;
const FIRST_WIDE_CHARACTER = "\u2e80";

/**
 * Lowers `--fit` from 1 until the box's contents fit it. Its style sheet scales its font by that.
 * @param {HTMLElement} box
 */
export function fitText(box) {
  for (let fit = 1; fit > SMALLEST; fit *= STEP) {
    box.style.setProperty("--fit", String(fit));
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}

/**
 * The size of a name beside the others, at most 1.
 * @param {string} name
 */
export function nameScale(name) {
  const widths = [...name].map((each) => (each < FIRST_WIDE_CHARACTER ? NARROW_LETTER : 1));
  const width = widths.reduce((sum, each) => sum + each, 0);
  return Math.max(SMALLEST_NAME, Math.min(1, FULL_SIZE_WIDTH / width));
}
