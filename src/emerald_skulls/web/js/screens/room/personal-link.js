// Opens a personal link, #/t/CODE/seat/TOKEN: saves the seat's token, then drops it from the URL.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { preload } from "../../base/preload.js";
import { peekAtTable, readCode } from "../../net/api.js";
import { fetchTable, saveToken } from "../../net/seat-tokens.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  return (container, code, token) => {
    claimSeat(container, readCode(code), token);
    preload("js/screens/room/screen.js");
    return () => {};
  };
}

/**
 * @param {HTMLElement} container
 * @param {string} code
 * @param {string} token
 */
async function claimSeat(container, code, token) {
  const goIn = () => container.isConnected && location.replace(`#/t/${code}`);
  function sitDown() {
    saveToken(code, token);
    goIn();
  }
  /** @param {string} label */
  const asBefore = (label) => h("button", { class: "button", onclick: goIn }, label);

  try {
    const [{ seat, view }, present] = await Promise.all([
      peekAtTable(code, token),
      fetchTable(code),
    ]);
    if (present.seat === null || present.seat === seat) return sitDown();
    // Ask first, so that a host who tries a link made for a friend keeps their own seat.
    const [name, own] = [seat, present.seat].map((each) => view.room.players[Number(each)].name);
    render(
      container,
      notice(
        t("menu.claim", { name }),
        t("menu.claim.hint", { name: own }),
        asBefore(t("menu.claim.stay", { name: own })),
        h("button", { class: "button danger", onclick: sitDown }, t("menu.claim.go", { name })),
      ),
    );
  } catch (why) {
    if (why instanceof Error) throw why;
    const refusal = /** @type {import("#server").Refusal} */ (why);
    const reason = refusal.error === "not_seated" ? t("menu.claim.old") : refusalText(refusal);
    render(container, notice(t("app.no_way_in"), reason, asBefore(t("menu.claim.table"))));
  }
}
