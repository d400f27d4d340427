// A link that downloads a file, with a way round the chat apps that block downloads.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tokenFor } from "../../net/seat-tokens.js";
import { linkToCopy } from "./link-to-copy.js";
import { modal } from "./modal.js";

/** The browsers inside WeChat and QQ. QQ's separate browser, MQQBrowser, does download. */
const BLOCKS_DOWNLOADS = /MicroMessenger|\bQQ\//;

export const canDownload = () => !BLOCKS_DOWNLOADS.test(navigator.userAgent);

/**
 * @param {object} file
 * @param {string} file.path a route that needs no token, and takes `?download=true`
 * @param {string} file.name
 * @param {string} file.code of the table that the player is at
 * @param {string} label
 * @param {string} [className]
 */
export function downloadLink({ path, name, code }, label, className) {
  /** @param {Event} event */
  function onclick(event) {
    if (canDownload()) return;
    event.preventDefault();
    explainDownload(path, code);
  }
  return h("a", { class: className, href: path, download: name, onclick }, label);
}

/**
 * @param {string} path
 * @param {string} code
 */
function explainDownload(path, code) {
  const holder = document.createElement("div");
  document.getElementById("screen")?.append(holder);
  const address = new URL(path, location.href);
  address.searchParams.set("download", "true");
  const wording = {
    id: "file-link",
    label: t("app.download.link"),
    copied: t("app.download.copied"),
  };
  render(
    holder,
    modal(
      { title: t("app.download.title"), onclose: () => holder.remove() },
      h(
        "div",
        { class: "stack" },
        h("p", null, t("app.download.how")),
        linkToCopy(address.href, wording),
        seatToTakeAlong(code),
      ),
    ),
  );
}

/**
 * The personal link, folded away so that it isn't copied for the file's. It is never put in the
 * page's address, since the app's menu that opens an address in a browser also forwards it to a chat.
 * @param {string} code
 */
function seatToTakeAlong(code) {
  const token = tokenFor(code);
  if (!token) return null;
  const address = `${location.origin}${location.pathname}#/t/${code}/seat/${token}`;
  const wording = { id: "seat-link", label: t("menu.link.label"), copied: t("menu.link.copied") };
  return [
    h("p", null, t("app.download.seat")),
    h(
      "details",
      null,
      h("summary", null, t("menu.link")),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "hint" }, t("menu.link.yours")),
        linkToCopy(address, wording),
      ),
    ),
  ];
}
