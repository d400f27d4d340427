/**
 * Copy a field's text. Plain HTTP has no clipboard interface, so the older command stands in; if
 * that fails too, the text is left selected.
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
