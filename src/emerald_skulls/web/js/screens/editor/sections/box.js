// The editor's other pieces and switches: faces, markers, cubes, the pot, tokens and disputed rules.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { marker } from "../../../parts/board/marker.js";
import { cubes, gears } from "../../../parts/board/tokens.js";
import { FACES, SWITCHES, switchOptions } from "../../../parts/rulesets/switches.js";
import { choiceField, lengthButtons, numberField, piece, putBack, section } from "../fields.js";

/** @typedef {import("../editing.js").Editing} Editing */
/** @typedef {import("../../../base/dom.js").Child} Child */
/** @typedef {import("#server").Face} Face */

/** @param {Editing} editing */
export function boxSection(editing) {
  const { faces, markers, cube_supply: supply, pot, tokens } = editing.document;
  /**
   * @param {string} key
   * @param {Child} picture
   * @param {() => Child} [body] by default, a field for its number
   */
  function plate(key, picture, body) {
    const title = t(`editor.box.${key}`);
    const sheet = () => ({ title, body: body ? body() : numberField(editing, [key], title) });
    return piece(
      editing,
      { name: key, paths: [[key]], sheet },
      h("small", null, title),
      h("span", { class: "winnings" }, picture),
    );
  }
  const tokenPictures = tokens.map((/** @type {number} */ value) => gears(value));
  return section(
    editing,
    { title: t("editor.box"), keys: ["faces", "markers", "cube_supply", "pot", "tokens"] },
    plate("faces", faces.map(die), () => faceRows(editing)),
    h(
      "div",
      { class: "piece-grid" },
      plate("markers", [marker(0, ""), `×${markers}`]),
      plate("cube_supply", cubes(supply)),
      plate("pot", [gears(Math.min(...pot)), "–", gears(Math.max(...pot))], () => pots(editing)),
      plate("tokens", tokenPictures, () => tokenFields(editing)),
    ),
  );
}

/** @param {Editing} editing */
export function switchesSection(editing) {
  const fields = SWITCHES.map((key) =>
    choiceField(editing, [key], t(`lobby.${key}`), switchOptions(key)),
  );
  const about = { title: t("editor.switches"), keys: SWITCHES, restores: [] };
  return section(editing, about, fields);
}

/** @param {Editing} editing */
function faceRows(editing) {
  /** @type {Face[]} */
  const faces = editing.document.faces;
  const rows = faces.map((chosen, side) => {
    const buttons = FACES.map((face) => {
      const onclick = () => editing.set(["faces", side], face);
      return h("button", { type: "button", "aria-pressed": face === chosen, onclick }, die(face));
    });
    return h(
      "fieldset",
      { "data-field": `faces.${side}` },
      h("legend", { class: "caption" }, t("lobby.faces.side", { side: side + 1 })),
      h("div", { class: "sign-toggles face-toggles" }, buttons),
    );
  });
  return [rows, putBack(editing, ["faces"])];
}

/** @param {Editing} editing */
function pots(editing) {
  /** @type {number[]} */
  const sizes = editing.document.pot;
  return sizes.map((_, index) =>
    numberField(editing, ["pot", index], t("editor.players", { count: index + 1 })),
  );
}

/** @param {Editing} editing */
function tokenFields(editing) {
  /** @type {number[]} */
  const tokens = editing.document.tokens;
  return [
    tokens.map((_, index) =>
      numberField(editing, ["tokens", index], t("editor.token", { number: index + 1 })),
    ),
    lengthButtons(editing, ["tokens"], {
      add: t("editor.token.add"),
      remove: t("editor.token.remove"),
      next: (last) => 2 * last,
    }),
  ];
}
