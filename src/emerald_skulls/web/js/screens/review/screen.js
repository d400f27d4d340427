// The review screen, at #/review: opens a game or a file, waits for its review, and shows it.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { fileButton } from "../../parts/controls/file-button.js";
import { modal } from "../../parts/controls/modal.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import { fetchReview } from "./fetch-review.js";
import { watchTable } from "./table-news.js";
import { createViewer } from "./viewer.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {import("./fetch-review.js").Reviewed} Reviewed */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  await loadStyles(
    "css/parts/board/board.css",
    "css/screens/table/table.css",
    "css/screens/review/review.css",
  );
  return mountReview;
}

/**
 * The latest review of a file. It has no address, so it is kept for the way back from another page.
 * @type {{id: number, reviewed: Reviewed, query?: string} | null}
 */
let fileReview = null;

/** @type {import("../../base/router.js").Mount} */
function mountReview(container, code, query) {
  let page = () => /** @type {Child} */ (null);
  let fetching = new AbortController();
  /** @type {ReturnType<typeof createViewer> | null} */
  let viewer = null;
  /** @type {typeof fileReview} */
  let shownFile = null;
  const draw = () => render(container, page());
  // Watches the table until the viewer takes over, so that a slow review costs no club night's seat.
  const stopWatching = code ? watchTable(code, () => {}) : null;

  /** @param {() => Child} next */
  function show(next) {
    page = next;
    draw();
  }

  /** @param {import("#server").Refusal | null} refusal of a file that was to replace the review */
  function showViewer(refusal = null) {
    show(() => [viewer?.page(filePicker(open)), refusal && fileRefused(refusal, showViewer)]);
  }

  /**
   * @param {Reviewed} reviewed
   * @param {Parameters<typeof createViewer>[1]} address
   */
  function view(reviewed, address) {
    stopWatching?.();
    viewer?.stop();
    viewer = createViewer(reviewed, address, draw);
    showViewer();
    viewer.arrive();
  }

  /** @param {string | File} source */
  async function open(source) {
    fetching.abort();
    fetching = new AbortController();
    const { signal } = fetching;
    const showProgress = (/** @type {number | null} */ done) => show(() => waiting(done));
    showProgress(0);
    const reviewed = await fetchReview(source, showProgress, signal).catch((refusal) => {
      const again = typeof source === "string" ? () => open(source) : null;
      if (signal.aborted) return;
      if (viewer) showViewer(refusal);
      else show(() => refused(refusal, again, open));
    });
    if (!reviewed || signal.aborted) return;
    if (typeof source === "string") return view(reviewed, { code: source, query });
    shownFile = fileReview = { id: Date.now(), reviewed };
    history.replaceState({ fileReview: fileReview.id }, "", "#/review");
    view(reviewed, {});
  }

  const stopTranslating = onLanguageChange(draw);
  if (code) open(code);
  else if (fileReview && fileReview.id === history.state?.fileReview) {
    shownFile = fileReview;
    view(fileReview.reviewed, { query: fileReview.query });
  } else show(() => notice(t("review.title"), t("review.about"), filePicker(open, "primary")));
  return () => {
    if (shownFile) shownFile.query = viewer?.query();
    fetching.abort();
    stopWatching?.();
    viewer?.stop();
    stopTranslating();
  };
}

/**
 * @param {import("#server").Refusal} refusal
 * @param {() => void} onclose
 */
function fileRefused(refusal, onclose) {
  return modal(
    { title: t("review.refused"), onclose: () => onclose() },
    h("p", { role: "alert" }, refusalText(refusal)),
  );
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
  return fileButton(t("review.open_file"), openFile, tone);
}
