// Switches between a table's scenes, such as the lobby, the game and the standings.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { recoverFrom } from "../../base/recovery.js";
import { startAtOnce } from "../../net/seat-tokens.js";
import { mountFailure } from "../controls/notice.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */

/**
 * What a scene is given.
 * @typedef {object} SceneContext
 * @property {TableLink} link
 * @property {() => void} reconnect connects again, as after taking a seat
 * @property {() => void} openMenu
 */

/** @typedef {(container: HTMLElement, context: SceneContext) => () => void} MountScene */

/**
 * The scenes that a page can show, and which of them a state calls for.
 * @typedef {object} SceneSet
 * @property {Record<string, () => Promise<MountScene>>} scenes
 * @property {(state: import("../../net/connection.js").TableState) => string} sceneFor
 */

/** How long the table shows the last turn's payments before the standings take over. */
const LAST_LOOK_MS = 5000;

/**
 * @param {HTMLElement} parent
 * @param {SceneContext} context
 * @param {SceneSet} sceneSet
 * @returns {() => void}
 */
export function showScenes(parent, context, sceneSet) {
  const { link } = context;
  const stage = parent.appendChild(document.createElement("div"));
  const overlay = parent.appendChild(document.createElement("div"));
  let wanted = "";
  let changes = 0;
  let lastLook = 0;
  let unmount = () => {};

  /** @param {string} scene */
  async function show(scene) {
    const change = ++changes;
    clearTimeout(lastLook);
    lastLook = 0;
    const mount = await sceneSet.scenes[scene]().catch((fault) => {
      console.error(fault);
      recoverFrom(fault);
      return mountFailure;
    });
    if (change !== changes) return;
    unmount();
    render(overlay);
    const container = document.createElement("div");
    container.className = `scene-${scene}`;
    stage.replaceChildren(container);
    window.scrollTo(0, 0);
    unmount = mount(container, context);
  }

  function linger() {
    lastLook = window.setTimeout(() => show("standings"), LAST_LOOK_MS);
    const props = {
      class: "button brass to-standings",
      "data-do": "standings",
      onclick: () => show("standings"),
    };
    render(overlay, h("button", props, t("standings.see")));
  }

  function follow() {
    const scene = sceneSet.sceneFor(link.state);
    const skipped = scene === "lobby" && startAtOnce.has(link.state.view.room.code);
    // A rematch is waiting for this page, so the last look is cut short.
    if (lastLook && link.state.view.room.rematch) show("standings");
    if (scene === wanted || skipped) return;
    const justEnded = wanted === "table" && scene === "standings";
    wanted = scene;
    if (justEnded && !link.state.view.room.rematch) linger();
    else show(scene);
  }

  const unsubscribe = link.subscribe(follow);
  follow();
  return () => {
    changes++;
    clearTimeout(lastLook);
    unsubscribe();
    unmount();
    stage.remove();
    overlay.remove();
  };
}

/**
 * Draws now, and again whenever the table or the language changes.
 * @param {TableLink} link
 * @param {() => void} draw
 * @returns {() => void} stops drawing
 */
export function redrawOnChange(link, draw) {
  const stops = [link.subscribe(draw), onLanguageChange(draw)];
  draw();
  return () => {
    for (const stop of stops) stop();
  };
}
