import { mountBar } from "./bar.js";
import { language, onLanguageChange, t } from "./i18n.js";
import { followAddress } from "./router.js";

function labelDocument() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.title = t("app.title");
}

const bar = document.getElementById("bar");
const screen = document.getElementById("screen");

// A browser too old for dialogs keeps the page's own message, which says what the game needs.
if (bar && screen && "HTMLDialogElement" in window) {
  document.getElementById("not-started")?.remove();
  labelDocument();
  onLanguageChange(labelDocument);
  mountBar(bar);
  followAddress(screen);
}
