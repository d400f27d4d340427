// The pages' entry point: lists the routes, draws the top bar and starts the router.

import { ignoreStrayTaps } from "./base/double-tap.js";
import { language, onLanguageChange, t } from "./base/i18n.js";
import { preload } from "./base/preload.js";
import { startRouter } from "./base/router.js";
import { mountFailure } from "./parts/controls/notice.js";
import { mountBar } from "./parts/controls/top-bar.js";

/**
 * The routes. Each screen's module is fetched on first use, and its `load` gets its styles and
 * data.
 * @type {import("./base/router.js").Route[]}
 */
const ROUTES = [
  [/^#\/t\/([^/?]+)\/seat\/([\w-]+)/, "js/screens/room/personal-link.js"],
  [/^#\/t\/([^/?]+)/, "js/screens/room/screen.js"],
  [/^#\/learn\/?$/, "js/screens/tutorial/screen.js"],
  [/^#\/odds\/?(?:\?(.*))?$/, "js/screens/odds/screen.js"],
  [/^#\/strategy\/?$/, "js/screens/strategy/screen.js"],
  [/^#\/tv\/([^/?]+)\/?(?:\?(.*))?/, "js/screens/tv/screen.js"],
  [/^#\/review(?:\/([^/?]+))?\/?(?:\?(.*))?$/, "js/screens/review/screen.js"],
  [/^#\/night\/([\w-]+)\/screen/, "js/screens/night/big-screen.js"],
  [/^#\/night\/([\w-]+)\/?(?:\?(.*))?$/, "js/screens/night/screen.js"],
  [/^#\/daily(?:\/(\d{4}-\d\d-\d\d))?\/?$/, "js/screens/daily/screen.js"],
  [/^#\/history\/?$/, "js/screens/history/screen.js"],
  [/^#\/me\/transfer\/([\w-]+)/, "js/screens/profile/transfer.js"],
  [/^#\/me\/?$/, "js/screens/profile/screen.js"],
  [/^#\/rulesets\/?$/, "js/screens/editor/list.js"],
  [/^#\/rulesets\/edit\/([\w-]+)/, "js/screens/editor/screen.js"],
  [/^#\/rulesets\/shared(?:\/([^?]*))?/, "js/screens/shared-ruleset/screen.js"],
  [/^#\/clubs?\/?$/, "js/screens/club/list.js"],
  [/^#\/club\/(\w*)/, "js/screens/club/screen.js"],
  [/^#\/rules\/?$/, "js/screens/rules/screen.js"],
  [/^/, "js/screens/home/screen.js"],
];

function labelDocument() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.title = t("app.title");
}

/**
 * Fetches a table's files while a name or a code is typed, since a table comes next.
 * @param {Event} event
 */
function preloadTable({ target }) {
  if (!(target instanceof HTMLInputElement && ["name", "code"].includes(target.name))) return;
  preload("js/screens/room/screen.js", "js/screens/lobby/screen.js", "js/screens/table/screen.js");
}

const bar = document.getElementById("bar");
const screen = document.getElementById("screen");

// Start, and remove the "Loading" message once a screen is drawn. The message says what the game
// needs, so a browser that is too old never shows a blank page.
if (bar && screen && "HTMLDialogElement" in window) {
  labelDocument();
  onLanguageChange(labelDocument);
  mountBar(bar);
  ignoreStrayTaps();
  document.addEventListener("focusin", preloadTable);
  startRouter(screen, ROUTES, mountFailure).then(() =>
    document.getElementById("not-started")?.remove(),
  );
}
