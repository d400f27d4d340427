// Highlights and focuses the control that the tutorial's step asks for.

/** @param {{do: string, on?: string, dice?: number, level?: number}} command */
function selectorOf({ do: action, on, dice, level }) {
  const digit = dice ?? level;
  const which = on ? `[data-on="${on}"]` : digit ? `[aria-keyshortcuts="${digit}"]` : "";
  return `[data-do="${action}"]${which}`;
}

/**
 * @param {HTMLElement} container of the tutor and the table
 * @param {import("./runner.js").Runner} runner
 * @returns {() => void} stops pointing
 */
export function highlightNextControl(container, runner) {
  /** @type {HTMLElement | null} */
  let pointed = null;

  function point() {
    const selector = selectorOf(runner.asked() ?? { do: "next" });
    const found = /** @type {HTMLElement | null} */ (container.querySelector(selector));
    const control = runner.isQuizzing() ? null : found;
    if (control === pointed) return;
    pointed?.removeAttribute("data-pointed");
    pointed = control;
    pointed?.setAttribute("data-pointed", "");
    pointed?.focus({ preventScroll: true });
    // With a large font the table is taller than the screen.
    pointed?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Blocks taps on the dice, since selecting one would take the highlighted button away.
   * @param {Event} event
   */
  function guardDice(event) {
    if (!(event.target instanceof Element && event.target.closest("button.hand-die"))) return;
    event.stopPropagation();
    runner.nudge({ kind: "die" });
  }

  // Watch the page, since the table screen redraws without telling the tutorial.
  const observer = new MutationObserver(point);
  observer.observe(container, { childList: true, subtree: true });
  container.addEventListener("click", guardDice, { capture: true });
  return () => observer.disconnect();
}
