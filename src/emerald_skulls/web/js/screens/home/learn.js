import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { recall } from "../../base/storage.js";
import { goblin } from "../../parts/board/goblin.js";

/** The way to the guided game. It calls out until this browser has finished it or played a game. */
export function learnLink() {
  if (recall("guided") || recall("name")) {
    return h("a", { class: "learn-again", href: "#/learn" }, t("home.learn"));
  }
  return h(
    "a",
    { class: "button brass learn", href: "#/learn" },
    goblin(1),
    h("span", null, t("home.learn.first"), h("small", null, t("home.learn.about"))),
  );
}
