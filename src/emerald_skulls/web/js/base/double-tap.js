// Ignores the second tap of a double tap when the first has put something else under the finger: a
// dialog, the next question, the next player's row. Taps are judged by time and place, since iOS
// counts every tap as the first in `event.detail`.

/** Two taps this close in time are one gesture. */
export const DOUBLE_TAP_MS = 400;

/** How far apart the two taps may land, in CSS pixels. A mouse keeps stiller than a finger. */
const MOUSE_SLOP = 8;
const FINGER_SLOP = 32;

/** @typedef {{x: number, y: number, at: number, control: Element | null, label: string}} Tap */

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("button, a, label, summary") ?? target;
}

/**
 * What a control says. A redraw may reuse an element for another choice, and only this tells.
 * @param {Element | null} control
 */
function labelOf(control) {
  return control?.getAttribute("aria-label") ?? control?.textContent ?? "";
}

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf({ clientX, clientY, timeStamp, target }) {
  const control = controlOf(target);
  return { x: clientX, y: clientY, at: timeStamp, control, label: labelOf(control) };
}

/**
 * Quick taps on a control that stays as it was, or on its neighbour, are meant.
 * @param {Tap} first
 * @param {Tap} second
 * @param {number} slop
 */
function isStray(first, second, slop) {
  if (second.at - first.at >= DOUBLE_TAP_MS) return false;
  if (Math.hypot(second.x - first.x, second.y - first.y) > slop) return false;
  if (second.control === first.control) return second.label !== first.label;
  return controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

export function ignoreStrayTaps() {
  /** @type {Tap | null} the latest tap that was let through */
  let last = null;
  /** @type {boolean | null} whether the press under way is stray, so that its click is too */
  let strayPress = null;
  let slop = FINGER_SLOP;

  /** @param {MouseEvent} event */
  function filterTap(event) {
    const fromKeyOrScript = event.type === "click" && event.detail === 0;
    if (fromKeyOrScript) return;
    const tap = tapOf(event);
    const judged = event.type === "click" ? strayPress : null;
    const stray = judged ?? (last !== null && isStray(last, tap, slop));
    strayPress = event.type === "click" ? null : stray;
    if (stray) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  }

  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    slop = pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
  }

  window.addEventListener("pointerdown", notePointer, { capture: true });
  window.addEventListener("mousedown", filterTap, { capture: true });
  window.addEventListener("click", filterTap, { capture: true });
}
