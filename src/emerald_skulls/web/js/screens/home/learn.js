import { goblin } from "../board/goblin.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { recall } from "../storage.js";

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
