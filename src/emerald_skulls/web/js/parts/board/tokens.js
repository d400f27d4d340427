// Draws amounts of gears and cubes, and a purse.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/**
 * @param {"gears" | "cubes"} kind
 * @param {number} count
 * @param {string} sign
 */
function amount(kind, count, sign) {
  const label = sign + t(`table.${kind}`, { count });
  return h("span", { class: ["amount", kind], role: "img", "aria-label": label }, sign, count);
}

/** @param {number} count */
export function gears(count, sign = "") {
  return amount("gears", count, sign);
}

/** @param {number} count */
export function cubes(count, sign = "") {
  return amount("cubes", count, sign);
}

/** @param {{gears?: number, cubes?: number}} pay */
export function winnings({ gears: gearCount = 0, cubes: cubeCount = 0 }) {
  return h(
    "span",
    { class: "winnings" },
    (gearCount > 0 || cubeCount === 0) && gears(gearCount, gearCount > 0 ? "+" : ""),
    cubeCount > 0 && cubes(cubeCount, "+"),
  );
}

/**
 * A purse as its tokens, the highest first, since the highest can break a tie.
 * @param {number[]} values what each kind of token is worth, from the lowest
 * @param {number[]} counts
 */
export function purse(values, counts) {
  const piles = values.map((value, kind) => {
    const count = counts[kind];
    return (
      count > 0 &&
      h(
        "span",
        { class: "pile", role: "img", "aria-label": t("table.tokens", { count, value }) },
        h("span", { class: ["token", `token-${kind}`] }, value),
        `×${count}`,
      )
    );
  });
  return h("span", { class: "purse" }, piles.reverse());
}
