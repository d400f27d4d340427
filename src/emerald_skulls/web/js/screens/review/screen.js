// The review screen, at #/review: opens a game or a file, waits for its review, and shows it.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import { fetchReview } from "./fetch-review.js";
import { createViewer } from "./viewer.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  await loadStyles(
    "css/parts/board/board.css",
    "css/screens/table/table.css",
    "css/screens/review/review.css",
  );
  return mountReview;
}

/** @type {import("../../base/router.js").Mount} */
function mountReview(container, code, query) {
  let page = () => /** @type {Child} */ (null);
  let stop = () => {};
  const draw = () => render(container, page());

  /** @param {() => Child} next */
  function show(next) {
    page = next;
    draw();
  }

  /** @param {File} file */
  function openFile(file) {
    history.replaceState(null, "", "#/review");
    open(file);
  }

  /** @param {string | File} source */
  async function open(source) {
    stop();
    const fetching = new AbortController();
    stop = () => fetching.abort();
    const showProgress = (/** @type {number | null} */ done) => show(() => waiting(done));
    showProgress(0);
    const reviewed = await fetchReview(source, showProgress, fetching.signal).catch((refusal) => {
      const again = typeof source === "string" ? () => open(source) : null;
      if (!fetching.signal.aborted) show(() => refused(refusal, again, openFile));
    });
    if (!reviewed || fetching.signal.aborted) return;
    const address = typeof source === "string" ? { code: source, query } : null;
    const viewer = createViewer(reviewed, address, draw);
    stop = viewer.stop;
    show(() => viewer.page(filePicker(openFile)));
  }

  const stopTranslating = onLanguageChange(draw);
  if (code) open(code);
  else show(() => notice(t("review.title"), t("review.about"), filePicker(openFile, "primary")));
  return () => {
    stop();
    stopTranslating();
  };
}

/** @param {number | null} done */
function waiting(done) {
  const label = t(done === null ? "review.queued" : "review.working");
  return notice(t("review.title"), label, h("progress", { value: done, "aria-label": label }));
}

/**
 * @param {import("#server").Refusal} refusal
 * @param {(() => void) | null} again
 * @param {(file: File) => void} openFile
 */
function refused(refusal, again, openFile) {
  return notice(
    t("review.refused"),
    refusalText(refusal),
    again && h("button", { class: "button primary", onclick: again }, t("review.again")),
    filePicker(openFile),
  );
}

/** @param {(file: File) => void} openFile */
function filePicker(openFile, tone = "") {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const [file] = target.files ?? [];
    if (file) openFile(file);
    // Clear the field, so that choosing the same file again, once mended, fires a change.
    target.value = "";
  }
  return h(
    "label",
    { class: ["button file-picker", tone] },
    t("review.open_file"),
    h("input", { type: "file", class: "sr-only", onchange }),
  );
}
