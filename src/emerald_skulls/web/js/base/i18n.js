// Translates texts, and keeps the choice of language.

import en from "./locales/en/index.js";
import zh from "./locales/zh/index.js";
import { readStored, writeStored } from "./storage.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {Record<string, string | ((params: any) => string)>} Catalog */

/** @type {Record<Language, Catalog>} */
const CATALOGS = { en, zh };

/** @type {Set<() => void>} */
const listeners = new Set();

let current = preferredLanguage();

/** @returns {Language} */
function preferredLanguage() {
  const preferred = [readStored("language"), ...(navigator.languages ?? []), navigator.language];
  const codes = preferred.map((tag) => String(tag).slice(0, 2).toLowerCase());
  return codes.find((code) => code === "en" || code === "zh") === "zh" ? "zh" : "en";
}

export function language() {
  return current;
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  writeStored("language", chosen);
  for (const listener of [...listeners]) listener();
}

/**
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onLanguageChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string} key */
export function isTranslated(key) {
  return key in CATALOGS[current];
}

/**
 * Translates a key. Its entry is a text with {name} placeholders, or a function of the params.
 * @param {string} key
 * @param {Record<string, any>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const entry = CATALOGS[current][key];
  if (entry === undefined) {
    console.error(`No "${current}" text for ${key}`);
    return key;
  }
  if (typeof entry === "function") return entry(params);
  return entry.replace(/\{(\w+)\}/g, (_, name) => String(params[name] ?? ""));
}

/** @param {Record<Language, string>} texts as the server sends them */
export function text(texts) {
  return texts[current] || texts.en;
}

/** @param {string[]} items */
export function listOf(items) {
  const parts = new Intl.ListFormat(current).formatToParts(items).map(({ value }) => value);
  // Chinese sets a figure off with a space, which the browser leaves out after its "and".
  return parts
    .map((part, index) => (part === "和" && /^\d/.test(parts[index + 1]) ? "和 " : part))
    .join("");
}
