// The pages' entry point: lists the routes, draws the top bar and starts the router.

import { ignoreStrayTaps } from "./base/double-tap.js";
import { language, onLanguageChange, t } from "./base/i18n.js";
import { startRouter } from "./base/router.js";
import { mountFailure } from "./parts/controls/notice.js";
import { mountBar } from "./parts/controls/top-bar.js";

/**
 * The routes. Each screen's module is fetched on first use, and its `load` gets its styles and
 * data.
 * @type {import("./base/router.js").Route[]}
 */
const ROUTES = [
  [/^#\/t\/([^/?]+)\/seat\/([\w-]+)/, () => import("./screens/room/personal-link.js")],
  [/^#\/t\/([^/?]+)/, () => import("./screens/room/screen.js")],
  [/^#\/learn\/?$/, () => import("./screens/tutorial/screen.js")],
  [/^#\/odds\/?(?:\?(.*))?$/, () => import("./screens/odds/screen.js")],
  [/^#\/strategy\/?$/, () => import("./screens/strategy/screen.js")],
  [/^#\/tv\/([^/?]+)/, () => import("./screens/tv/screen.js")],
  [/^#\/review(?:\/([^/?]+))?\/?(?:\?(.*))?$/, () => import("./screens/review/screen.js")],
  [/^#\/history\/?$/, () => import("./screens/history/screen.js")],
  [/^#\/rules\/?$/, () => import("./screens/rules/screen.js")],
  [/^/, () => import("./screens/home/screen.js")],
];

function labelDocument() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.title = t("app.title");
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
  startRouter(screen, ROUTES, mountFailure).then(() =>
    document.getElementById("not-started")?.remove(),
  );
}
