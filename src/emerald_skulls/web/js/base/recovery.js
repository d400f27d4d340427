// Reloads the page when one of its files has failed to arrive, as soon as the server answers.
// Nothing less will do: a browser never fetches a failed module again, and an upgraded server has
// none of the old version's files. This module imports nothing, so that it outlives such failures.

/** What Chrome and Firefox, Safari, and styles.js say of a file that did not arrive. */
const NOT_FETCHED = /dynamically imported module|Importing a module script failed|^Could not load/;

const PROBE_EVERY_MS = 1000;
const PROBE_TIMEOUT_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;

let recovering = false;

/**
 * Starts to recover if the line or an upgrade is the cause. A reload would mend no other fault.
 * @param {any} fault an Error, or a refusal
 */
export function recoverFrom(fault) {
  if (fault?.error === "offline" || NOT_FETCHED.test(fault?.message)) reloadWhenReachable();
}

async function reloadWhenReachable() {
  if (recovering) return;
  recovering = true;
  const pauseMs = nextPauseMs();
  await sleep(pauseMs);
  while (!(await isReachable())) await sleep(PROBE_EVERY_MS);
  history.replaceState({ ...history.state, recovered: { at: Date.now(), pauseMs } }, "");
  location.reload();
}

/** No pause at first, then longer and longer ones, in case a file is missing for good. */
function nextPauseMs() {
  const last = history.state?.recovered;
  if (!last || Date.now() - last.at > LONGEST_PAUSE_MS) return 0;
  return Math.min(2 * last.pauseMs + PROBE_EVERY_MS, LONGEST_PAUSE_MS);
}

async function isReachable() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PROBE_TIMEOUT_MS);
  const probe = fetch(location.pathname, {
    method: "HEAD",
    cache: "no-store",
    signal: timeout.signal,
  });
  return probe.then(({ ok }) => ok).catch(() => false);
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

window.addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof Error) recoverFrom(reason);
});
window.addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && target.type === "module") reloadWhenReachable();
  },
  { capture: true },
);
