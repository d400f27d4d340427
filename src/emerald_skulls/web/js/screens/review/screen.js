// Everything at #/review: opening a game, waiting for its review, and then the study of it.

import { notice } from "../controls/notice.js";
import { h, render } from "../dom.js";
import { onLanguageChange, t } from "../i18n.js";
import { loadStyles } from "../styles.js";
import { refusalText } from "../toast.js";
import { fetchReview } from "./fetching.js";
import { beginStudy } from "./study.js";

/** @typedef {import("../dom.js").Child} Child */

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  await loadStyles("css/board/board.css", "css/table/table.css", "css/review/review.css");
  return mountReview;
}

/** @type {import("../router.js").Mount} */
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
    const study = beginStudy(reviewed, address, draw);
    stop = study.stop;
    show(() => study.page(filePicker(openFile)));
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
 * @param {import("../types.js").Refusal} refusal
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
    // Otherwise the same file, once mended, could not be chosen again.
    target.value = "";
  }
  return h(
    "label",
    { class: ["button file-picker", tone] },
    t("review.open_file"),
    h("input", { type: "file", class: "sr-only", onchange }),
  );
}
