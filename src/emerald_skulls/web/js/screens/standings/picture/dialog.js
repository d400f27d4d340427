// The button that makes a picture of the result, and the dialog from which it is saved or sent.

import { h } from "../../../base/dom.js";
import { language, t } from "../../../base/i18n.js";
import { fetchServerInfo, OFFLINE } from "../../../net/api.js";
import { canDownload } from "../../../parts/controls/download.js";
import { modal } from "../../../parts/controls/modal.js";
import { refusalText } from "../../../parts/controls/toast.js";
import { inviteBase } from "../../../parts/invite-address.js";
import { contentOf } from "./content.js";
import { paintPicture } from "./paint.js";

/** @typedef {import("../screen.js").Finish} Finish */
/** @typedef {Awaited<ReturnType<typeof makePicture>>} Picture */

/**
 * The picture has a data: address, since WeChat's long press can save neither a canvas nor a blob.
 * @param {Finish} finish
 */
async function makePicture(finish) {
  const content = contentOf(finish, inviteBase(await fetchServerInfo({ afresh: true })));
  const address = (await paintPicture(content)).toDataURL("image/jpeg", 0.92);
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (each) => each.charCodeAt(0));
  const file = new File([bytes], "emerald-skulls.jpg", { type: "image/jpeg" });
  const scores = content.rows.map(({ name, gears }) => `${name} ${gears}`);
  const awards = content.awards.map(({ title, name }) => `${title} ${name}`);
  const alt = [content.headline, ...scores, content.tally, ...awards].filter(Boolean).join(" · ");
  return { address, file, alt, hasQrCode: Boolean(content.qr) };
}

/** @param {Picture} picture */
function waysToKeep({ address, file, alt, hasQrCode }) {
  const shared = { files: [file] };
  const canShare = navigator.canShare?.(shared); // compat: elsewhere there is no such button
  // Closing the share sheet rejects too.
  const share = () => navigator.share(shared).catch(() => {}); // compat: only if canShare
  const download = { class: "button", href: address, download: file.name };
  return [
    h("p", { class: "hint" }, t("ending.picture.how")),
    h("img", { src: address, alt }),
    !hasQrCode && h("p", { class: "hint" }, t("ending.picture.no_qr")),
    h(
      "footer",
      null,
      canShare &&
        h("button", { class: "button primary", onclick: share }, t("ending.picture.share")),
      canDownload() && h("a", download, t("ending.picture.download")),
    ),
  ];
}

/** @param {() => void} redraw */
export function resultPicture(redraw) {
  let open = false;
  let attempts = 0;
  /** What the picture was last made from. Awards that arrive later make it again. */
  let madeFrom = "";
  let body = () => /** @type {import("../../../base/dom.js").Child} */ (null);

  /** @param {Finish} finish */
  async function make(finish) {
    const attempt = ++attempts;
    const next = await makePicture(finish).then(
      (picture) => () => waysToKeep(picture),
      (fault) => () => h("p", { role: "alert" }, refusalText(fault?.error ? fault : OFFLINE)),
    );
    if (attempt !== attempts) return;
    body = next;
    redraw();
  }

  /** @param {boolean} wanted */
  function setOpen(wanted) {
    open = wanted;
    madeFrom = "";
    body = () => h("p", { role: "status" }, t("ending.picture.making"));
    redraw();
  }

  return {
    button() {
      const props = { class: "button", "data-do": "picture", onclick: () => setOpen(true) };
      return h("button", props, t("ending.picture"));
    },
    /** @param {Finish} finish */
    dialog(finish) {
      if (!open) return null;
      const from = `${language()} ${finish.awards.length}`;
      if (from !== madeFrom) make(finish);
      madeFrom = from;
      return modal(
        { title: t("ending.picture.title"), onclose: () => setOpen(false) },
        h("div", { class: "result-picture" }, body()),
      );
    },
  };
}
