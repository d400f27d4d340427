// The live region for screen readers.

import { h, render } from "../../base/dom.js";
import { narrate } from "./log.js";
import { isAwaited, prompt } from "./tray/prompt.js";

const KEPT = 6;

/**
 * Tells screen readers what has happened, and when it is their player's move.
 * @param {HTMLElement} parent
 */
export function createAnnouncer(parent) {
  const region = parent.appendChild(document.createElement("div"));
  region.className = "sr-only announcer";
  region.setAttribute("role", "log");
  /** @type {import("../../base/dom.js").VNode[]} */
  let said = [];
  let count = 0;
  let asked = "";

  /**
   * @param {import("./view-model.js").ViewModel} model
   * @param {import("#server").TableEvent[]} events
   */
  return (model, events) => {
    const question = isAwaited(model) ? prompt(model) : "";
    const news = `${narrate(model, events)} ${question === asked ? "" : question}`.trim();
    asked = question;
    if (!news) return;
    said = [...said, h("p", { key: count++ }, news)].slice(-KEPT);
    render(region, said);
  };
}
