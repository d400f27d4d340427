// Lets a player correct their own name, or a guest's, in the lobby.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { field, requestForm } from "../../parts/controls/form.js";
import { modal } from "../../parts/controls/modal.js";

/**
 * Keeps track of the open dialog. The lobby calls `open` on a tap, and draws `dialog()`.
 * @param {import("../../net/connection.js").TableLink} link
 * @param {() => void} redraw
 */
export function renameDialog(link, redraw) {
  /** @type {import("#server").PlayerView | null} */
  let renaming = null;
  let form = requestForm(redraw);

  /** @param {import("#server").PlayerView | null} player */
  function open(player) {
    renaming = player;
    form = requestForm(redraw);
    redraw();
  }

  /**
   * @param {string} player
   * @param {string} name
   */
  async function rename(player, name) {
    await link.send({ do: "rename", player, name });
    if (player === link.state.you) writeStored("name", name);
    open(null);
  }

  function dialog() {
    if (!renaming) return null;
    const { id, name } = renaming;
    return modal(
      { title: t("seats.rename", { name }), onclose: () => open(null) },
      form(
        ({ rename: typed }) => rename(id, typed),
        field(t("seats.rename.field"), { name: "rename", value: name, autofocus: true }),
        h("button", { class: "button primary large" }, t("seats.rename.go")),
      ),
    );
  }

  return { open, dialog };
}
