// Downloads a season's table as CSV. A plain link won't do, as the club's link goes in a header.

import { h } from "../../base/dom.js";
import { language, t } from "../../base/i18n.js";
import { OFFLINE } from "../../net/api.js";
import { canDownload } from "../../parts/controls/download.js";
import { showRefusal, toast } from "../../parts/controls/toast.js";

/** How long the browser may take to ask where the file goes. */
const FILE_KEPT_MS = 5 * 60 * 1000;

/**
 * @param {import("#server").ClubView} club
 * @param {import("#server").SeasonTable} table
 */
export function downloadButton({ link, name }, { season }) {
  function onclick() {
    const fileName = `${name} ${t("club.season", { season })}.csv`;
    if (!canDownload()) toast(t("club.download.blocked"));
    else fetchTable(link, season).then((file) => save(file, fileName), showRefusal);
  }
  return h("button", { class: "button", onclick }, t("club.download"));
}

/**
 * @param {string} link
 * @param {number} season
 * @returns {Promise<Blob>} rejects with a Refusal
 */
async function fetchTable(link, season) {
  const offline = () => Promise.reject(OFFLINE);
  const path = `api/club/seasons/${season}/table.csv?language=${language()}`;
  const response = await fetch(path, { headers: { "X-Club-Link": link } }).catch(offline);
  if (response.ok) return response.blob().catch(offline);
  throw await response.json().catch(offline);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
