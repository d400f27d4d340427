import { ignoreStrayTaps } from "./base/double-tap.js";
import { language, onLanguageChange, t } from "./base/i18n.js";
import { followAddress } from "./base/router.js";
import { mountBar } from "./parts/controls/top-bar.js";

function labelDocument() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.title = t("app.title");
}

const bar = document.getElementById("bar");
const screen = document.getElementById("screen");

// The page's own message says what the game needs. It stays until a screen has been drawn, so a
// browser that is too old never shows a blank page.
if (bar && screen && "HTMLDialogElement" in window) {
  labelDocument();
  onLanguageChange(labelDocument);
  mountBar(bar);
  ignoreStrayTaps();
  followAddress(screen).then(() => document.getElementById("not-started")?.remove());
}
