// Keeps JSON values in localStorage. Private windows and some chat apps make it throw, so what it
// refuses is kept in memory for as long as the page lasts.

const PREFIX = "emerald-skulls:";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} null if nothing is remembered
 */
export function readStored(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The keys that this browser has kept. */
export function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/**
 * Whether the browser refused a key's latest value, which therefore lasts only as long as the page.
 * @param {string} key
 */
export function isOnlyInMemory(key) {
  return unsaved.has(key);
}
