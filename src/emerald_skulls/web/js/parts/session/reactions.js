// Sends and shows emoji reactions. They rise in front of the skull, where there is nothing to tap.

import { h, render } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { seatColour } from "../board/marker.js";
import { addBarGroup } from "../controls/top-bar.js";
import { redrawOnChange } from "./scenes.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */
/** @typedef {import("#server").Reaction} Reaction */

/** @type {Record<Reaction, string>} */
const FACES = { cheer: "👏", laugh: "😂", gasp: "😱", cry: "😭", taunt: "🐔", hurry: "⏰" };
const REACTIONS = /** @type {Reaction[]} */ (Object.keys(FACES));

const FLOAT_MS = 2400;
const MOST_AFLOAT = 8;
const LANES = [0.5, 0.1, 0.9, 0.3, 0.7];

/**
 * The bar's button, and the row of faces that it opens.
 * @param {TableLink} link
 * @returns {() => void}
 */
export function offerReactions(link) {
  const barGroup = addBarGroup();
  let open = false;

  /** @param {boolean} wanted */
  function setOpen(wanted) {
    open = wanted;
    draw();
  }

  /** @param {Reaction} reaction */
  function face(reaction) {
    function onclick() {
      link.react?.(reaction);
      setOpen(false);
      barGroup.querySelector("button")?.focus();
    }
    const label = t(`menu.react.${reaction}`);
    const props = { class: "button quiet", "data-reaction": reaction, title: label, onclick };
    return h("button", { ...props, "aria-label": label }, FACES[reaction]);
  }

  function draw() {
    const opener = {
      id: "react",
      class: "button quiet small",
      "aria-label": t("menu.react"),
      "aria-expanded": open,
      onclick: () => setOpen(!open),
    };
    const faces = open && h("div", { class: "reaction-row" }, REACTIONS.map(face));
    render(barGroup, link.state.view.room.stage !== "lobby" && [h("button", opener, "😀"), faces]);
  }

  /** @param {Event} event */
  function dismiss(event) {
    const outside = !event.composedPath().includes(barGroup);
    const escaped = event instanceof KeyboardEvent && event.key === "Escape";
    if (open && (outside || escaped)) setOpen(false);
  }

  const stopDrawing = redrawOnChange(link, draw);
  document.addEventListener("pointerdown", dismiss);
  document.addEventListener("keydown", dismiss);
  return () => {
    document.removeEventListener("pointerdown", dismiss);
    document.removeEventListener("keydown", dismiss);
    stopDrawing();
    barGroup.remove();
  };
}

/**
 * @param {HTMLElement} parent
 * @param {TableLink} link
 * @returns {() => void}
 */
export function showReactions(parent, link) {
  let count = 0;
  const stop = link.onReaction?.((player, reaction) => {
    const area = parent.querySelector(".skull-area, .podium");
    if (!area || !(reaction in FACES) || document.hidden) return;
    const afloat = area.querySelectorAll(".reaction");
    if (afloat.length >= MOST_AFLOAT) afloat[0].remove();

    const { players } = link.state.view.room;
    const seat = players.findIndex(({ id }) => id === player);
    const name = players[seat]?.name ?? t("menu.spectator");
    const balloon = area.appendChild(document.createElement("div"));
    balloon.className = "reaction";
    balloon.style.setProperty("--lane", String(LANES[count++ % LANES.length]));
    if (seat >= 0) balloon.style.setProperty("--seat", seatColour(seat));
    const picture = { role: "img", "aria-label": t(`menu.react.${reaction}`) };
    render(balloon, h("span", picture, FACES[reaction]), h("bdi", null, name));
    setTimeout(() => balloon.remove(), FLOAT_MS);
  });
  return () => stop?.();
}
