// Ignores the second tap of a double tap when it lands on a different control. The first tap often
// puts something new under the finger: a dialog, the next question, the next screen.

/** @param {Event} event */
function controlOf({ target }) {
  return (target instanceof Element && target.closest("button, a, label, summary")) || target;
}

export function ignoreStrayTaps() {
  /** @type {EventTarget | null} */
  let firstTapped = null;

  /** @param {MouseEvent} event `detail` counts the quick taps on one spot */
  function filterTap(event) {
    if (event.detail === 1) firstTapped = controlOf(event);
    if (event.detail < 2 || controlOf(event) === firstTapped) return;
    event.preventDefault();
    event.stopPropagation();
  }

  window.addEventListener("mousedown", filterTap, { capture: true });
  window.addEventListener("click", filterTap, { capture: true });
}
