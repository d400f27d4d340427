// The editor's price list.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { gears } from "../../../parts/board/tokens.js";
import { lengthButtons, numberField, piece, section } from "../fields.js";

/** @param {import("../editing.js").Editing} editing */
export function pricesSection(editing) {
  const fewest = editing.base.view.prices[0].dice;
  /** @type {number[]} */
  const prices = editing.document.prices;
  const tags = prices.map((price, index) => {
    const path = ["prices", index];
    const dice = fewest + index;
    const sheet = () => ({
      title: t("editor.dice", { dice }),
      body: numberField(editing, path, t("table.aid.price")),
    });
    return piece(
      editing,
      { name: path.join("."), paths: [path], sheet },
      h("span", null, die(null), h("span", { class: "sr-only" }, t("table.aid.dice")), `×${dice}`),
      gears(price),
    );
  });
  return section(
    editing,
    { title: t("table.aid.prices"), keys: ["prices"] },
    h("div", { class: "price-tags" }, tags),
    lengthButtons(editing, ["prices"], {
      add: t("editor.prices.add"),
      remove: t("editor.prices.remove"),
      next: (last) => last + 1,
    }),
  );
}
