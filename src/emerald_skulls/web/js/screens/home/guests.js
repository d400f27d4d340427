// The name fields for guests: the other players who share this device.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { field } from "../../parts/controls/form.js";

const MOST_GUESTS = 7;

/**
 * Keeps the typed names and draws their fields, with one more empty field until the table is full.
 * @param {() => void} redraw
 */
export function guestList(redraw) {
  /** @type {string[]} */
  const typed = [...(readStored("guests") ?? [])];

  /** @param {number} index */
  function guestField(index) {
    return field(t("home.together.player", { number: index + 2 }), {
      name: `guest-${index}`,
      value: typed[index] ?? "",
      oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
        typed[index] = target.value;
        redraw();
      },
    });
  }

  const filledIn = () => typed.filter((name) => name.trim());

  return {
    count: () => filledIn().length,
    fields() {
      const length = Math.min(Math.max(typed.length + 1, 2), MOST_GUESTS);
      const fields = Array.from({ length }, (_, index) => guestField(index));
      return h("div", { class: "guest-names" }, fields);
    },
    /** The names that were filled in, which are offered again next time. */
    take() {
      const names = filledIn();
      writeStored("guests", names);
      return names;
    },
  };
}
