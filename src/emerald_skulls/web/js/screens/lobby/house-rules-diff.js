// Lists how a table's rules differ from the shipped ones, for people who have not read the file.

import { h } from "../../base/dom.js";
import { isTranslated, t, text } from "../../base/i18n.js";

/** @typedef {import("#server").RulesView} Rules */

/**
 * @param {Rules} rules
 * @param {Rules} base
 */
export function differences(rules, base) {
  // Leave out a bet's text where it only repeats its changed condition.
  const conditions = rules.changes
    .filter(({ key }) => key[2] === "when")
    .map(({ now }) => shown(now));
  const changes = rules.changes
    .filter(({ key }) => !["title", "about"].includes(key[0]))
    .filter(({ key, now }) => key[2] !== "text" || !conditions.includes(shown(now)));
  const rows = changes.map(({ key, was, now }) => [
    h("dt", null, label(key, rules, base)),
    h(
      "dd",
      null,
      was === null ? h("span", { class: "tag" }, t("house.new")) : h("del", null, shown(was)),
      " ",
      now === null ? h("span", { class: "tag" }, t("house.removed")) : h("ins", null, shown(now)),
    ),
  ]);
  return h("dl", { class: "differences" }, rows);
}

/**
 * @param {string[]} key
 * @param {Rules} rules
 * @param {Rules} base
 */
function label([table, entry, part], rules, base) {
  if (table === "pay") return t(`house.key.pay.${entry}`);
  if (entry === undefined) return t(`house.key.${table}`);
  const named = table === "bets" || table === "jackpots";
  const name = named ? text({ ...base[table], ...rules[table] }[entry].name) : entry;
  const what = t(`house.key.${table}`, { name });
  return part ? `${what} · ${t(`house.part.${part}`)}` : what;
}

/**
 * @param {any} value
 * @returns {string}
 */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  if (value && typeof value === "object") {
    if ("en" in value) return text(value);
    const parts = Object.entries(value).filter(([name]) => !["set", "origin"].includes(name));
    return [...new Set(parts.map(([, part]) => shown(part)))].join(" · ");
  }
  return isTranslated(`house.value.${value}`) ? t(`house.value.${value}`) : String(value);
}
