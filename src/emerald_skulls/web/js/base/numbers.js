// Formats gears and chances.

/** @param {number} gears */
export function tenths(gears) {
  return (Math.round(gears * 10) / 10).toFixed(1).replace("-", "−");
}

/**
 * Formats a chance as a whole percentage. Only a certainty reads 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return "<1%";
  if (whole === 100 && chance < 1 - 1e-9) return ">99%";
  return `${whole}%`;
}
