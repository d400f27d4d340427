// Makes the control that the lesson asks for glow, and gives it the keyboard.

/** @param {import("../../net/types.js").Command} command */
function selectorOf({ do: action, on, dice, level }) {
  const digit = dice ?? level;
  const which = on ? `[data-on="${on}"]` : digit ? `[aria-keyshortcuts="${digit}"]` : "";
  return `[data-do="${action}"]${which}`;
}

/**
 * @param {HTMLElement} container of the coach and the table
 * @param {import("./runner.js").Runner} runner
 * @returns {() => void} stops pointing
 */
export function highlightNextControl(container, runner) {
  /** @type {HTMLElement | null} */
  let pointed = null;

  function point() {
    const selector = selectorOf(runner.asked() ?? { do: "next" });
    const control = /** @type {HTMLElement | null} */ (container.querySelector(selector));
    if (control === pointed) return;
    pointed?.removeAttribute("data-pointed");
    pointed = control;
    pointed?.setAttribute("data-pointed", "");
    pointed?.focus({ preventScroll: true });
  }

  /**
   * Choosing among the dice would take the glowing button away.
   * @param {Event} event
   */
  function guardDice(event) {
    if (!(event.target instanceof Element && event.target.closest("button.hand-die"))) return;
    event.stopPropagation();
    runner.nudge("die");
  }

  // The table draws itself in its own time.
  const observer = new MutationObserver(point);
  observer.observe(container, { childList: true, subtree: true });
  container.addEventListener("click", guardDice, { capture: true });
  return () => observer.disconnect();
}
