// The table's digit shortcuts, and the focus, which is put back on a choice when its button goes.

/**
 * The digit that a key types, or else the one printed on it: AZERTY's digits need Shift.
 * @param {KeyboardEvent} event
 */
function digitOf(event) {
  if (/^[1-9]$/.test(event.key)) return event.key;
  if (event.shiftKey || event.getModifierState("AltGraph")) return undefined;
  return /^Digit([1-9])$/.exec(event.code)?.[1];
}

/** @param {HTMLElement} table */
export function followKeyboard(table) {
  let typing = false;

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (table.querySelector(selector));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    typing = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    // Ignore a held key, which would make one move after another.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const digit = digitOf(event);
    if (event.repeat || !digit) return;
    const sides = table.querySelectorAll("button.side");
    const side = /** @type {HTMLElement | undefined} */ (sides[Number(digit) - 1]);
    (find(`[aria-keyshortcuts="${digit}"]`) ?? side)?.click();
  }

  function onPointer() {
    typing = false;
  }

  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", onPointer);
  return {
    /** Call after each redraw. */
    refocus() {
      const focused = document.activeElement;
      const adrift = !focused || focused.matches("body, main, :disabled");
      if (typing && adrift) (find(".answer:enabled") ?? find(".side:enabled"))?.focus();
    },
    stop() {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    },
  };
}
