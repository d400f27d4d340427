// Finds the features that style sheets use without a fallback.

import { readFileSync } from "node:fs";
import { parse, property, walk } from "css-tree";
import { mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

const UNIT_FAMILIES = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/** Properties that always pass, since a page works in a browser that ignores them. */
const HARMLESS =
  /^(accent-color|cursor|overscroll-behavior.*|scrollbar-.*|text-wrap|-webkit-tap-highlight-color)$/;

/** Lists a sheet's features as `{path, line, name, feature, prefixes}`. */
export function usedByStyles(path) {
  const used = [];
  const sheet = parse(readFileSync(path, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const isDeclaration = node.type === "Declaration";
    if (isDeclaration && HARMLESS.test(node.property)) return walk.skip;
    if (isDeclaration && hasFallback(node, this.block)) return walk.skip;
    const prefixes = isDeclaration ? prefixesBeside(node, this.block) : [];
    for (const [name, feature] of featuresOf(node, this)) {
      used.push({ path, line: node.loc.start.line, name, feature, prefixes });
    }
  });
  return used;
}

function* featuresOf(node, { rule, declaration }) {
  const { type, name } = node;
  const isNested = rule && ["Rule", "Atrule", "NestingSelector"].includes(type);
  // The parser leaves a nested rule that doesn't start with & unread.
  if (isNested || (type === "Raw" && node.value.includes("{"))) {
    yield ["nesting", selectors.nesting];
  }
  if (type === "Atrule") yield [`@${name}`, atRules[name]];
  else if (type === "Feature") yield [`(${name})`, atRules.media[name.replace(/^m(in|ax)-/, "")]];
  else if (type === "FeatureRange") yield ["a range in a query", atRules.media.range_syntax];
  else if (type === "PseudoClassSelector") yield [`:${name}`, selectors[name]];
  else if (type === "PseudoElementSelector") yield [`::${name}`, selectors[name]];
  else if (type === "Nth" && node.selector) yield ["of", selectors["nth-child"].of_syntax];
  else if (type === "Declaration") yield [node.property, properties[node.property]];
  else if (type === "Dimension") yield [node.unit, unit(node.unit)];
  else if (type === "Function") yield* functionFeatures(node);
  else if (type === "Identifier" && declaration) {
    const keyword = properties[declaration.property]?.[name] ?? types.global_keywords[name];
    yield [`${declaration.property}: ${name}`, keyword];
  }
}

function* functionFeatures({ name, children }) {
  const family = [types, types.color, types.gradient, types.image, types["transform-function"]];
  yield [`${name}()`, family.find((members) => members?.[name])?.[name]];
  if (children.first?.name === "from") yield ["a relative colour", types.color.rgb.relative_syntax];
  if (name.endsWith("gradient") && children.some((child) => child.name === "in")) {
    yield ["a gradient's colour space", types.gradient[name].interpolation_color_space];
  }
}

function unit(name) {
  const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(name));
  return types.length[family?.[1] ?? name];
}

function siblings(block) {
  return block?.children.toArray().filter((node) => node.type === "Declaration") ?? [];
}

/**
 * Whether an earlier declaration sets the same property. A browser that can't read a value keeps
 * the earlier one, unless the value has a var(), which is only checked once it is too late.
 */
function hasFallback(declaration, block) {
  const first = siblings(block).find((other) => other.property === declaration.property);
  let hasVariable = false;
  walk(declaration, (node) => {
    hasVariable ||= node.type === "Function" && node.name === "var";
  });
  return first !== declaration && !hasVariable && !property(declaration.property).custom;
}

function prefixesBeside(declaration, block) {
  return siblings(block)
    .map((other) => property(other.property))
    .filter(({ basename }) => basename === declaration.property)
    .map(({ vendor }) => vendor);
}
