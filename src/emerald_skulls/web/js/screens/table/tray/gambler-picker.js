// The buttons that pick who bets on a shared device: a gambler taps their marker, and then a side.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { marker, seatColour } from "../../../parts/board/marker.js";

/**
 * @param {import("../view-model.js").ViewModel} model
 * @param {import("../input/input-state.js").InputState} input
 */
export function gamblerPicker(model, input) {
  const { game, hold, room, gamblers, mine, nameOf } = model;
  if (mine.length < 2 || !hold || room.paused) return null;
  const picked = input.gamblerIn(model);

  /** @param {number} seat */
  function button(seat) {
    const inHand = Array.from({ length: Math.max(game.seats[seat].markers, 1) }, () =>
      marker(seat, nameOf(seat)),
    );
    const props = {
      key: seat,
      class: "button",
      vars: { "--seat": seatColour(seat) },
      "aria-pressed": seat === picked,
      // Everyone keeps their place in the row, so no tap lands on a neighbour.
      disabled: !gamblers.includes(seat),
      onclick: () => input.pickGambler(seat),
    };
    return h("button", props, h("span", null, inHand), h("bdi", null, nameOf(seat)));
  }

  return h(
    "div",
    { class: "gambler-picker", role: "group", "aria-label": t("table.betting_as") },
    mine.filter((seat) => seat !== game.tumbler).map(button),
  );
}
