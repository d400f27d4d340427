// A small virtual DOM. Screens describe themselves with h() and are redrawn whole. render() changes
// only what differs, so focus, typed text, open dialogs and running animations outlive a redraw.
// So does a browser's translation of the page, wherever the text is the same as before.

import { hasChinese, phrasesOf } from "./chinese-phrases.js";
import { splitAtNames } from "./untranslated.js";

/**
 * Any attribute, and these:
 * - `class`: a string, or a list whose falsy entries are left out
 * - `key`: an identity among siblings; a new key makes a new element
 * - `onclick` and the like: a listener
 * - `vars`: CSS custom properties, as the content security policy forbids a style attribute
 * - `ref`: called with the element once, when it is made and in the page
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} VNode */
/** @typedef {VNode | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {HTMLElement | SVGElement} Styled */
/** @typedef {{node: Styled | Text, text?: string, props: Props, children: Map<string, Drawn>}} Drawn */

const SVG = "http://www.w3.org/2000/svg";

/** The elements whose text is not split into phrases: plain text only, a name, or split already. */
const PLAIN_TEXT = new Set(["option", "textarea", "bdi", "zh-text", "zh-nowrap"]);
const LONGEST_NOWRAP = 12;

/** The elements that hold a name and nothing else. */
const NAMES = new Set(["bdi", "proper-name"]);

/** @type {WeakMap<Element, Map<string, Drawn>>} */
const drawnIn = new WeakMap();

/** @type {WeakMap<EventTarget, Props>} */
const propsOf = new WeakMap();

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children };
}

/**
 * Makes the container show these children. Nodes that other code put there are left alone.
 * @param {Element} container
 * @param {...Child} children
 */
export function render(container, ...children) {
  /** @type {(() => void)[]} */
  const refs = [];
  const before = drawnIn.get(container) ?? new Map();
  drawnIn.set(container, patchChildren(container, before, children, refs));
  for (const ref of refs) ref();
}

/**
 * Gives each child an identity: its key, or else its place. Empty places count, so that a sibling
 * which comes and goes does not disturb the others.
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, VNode | string>} found
 */
function identify(children, path = "", found = new Map()) {
  children.forEach((child, index) => {
    const place = `${path}.${index}`;
    if (child == null || typeof child === "boolean") return;
    if (Array.isArray(child)) identify(child, place, found);
    else if (typeof child !== "object") found.set(place, String(child));
    else if (child.props.key == null) found.set(`${child.tag}${place}`, child);
    else {
      const identity = `${child.tag}#${child.props.key}`;
      found.set(found.has(identity) ? identity + place : identity, child);
    }
  });
  return found;
}

/**
 * Swaps texts for the elements that `mark` makes of them. No character is added, so a text is found
 * and copied as it was written.
 * @param {Map<string, VNode | string>} children
 * @param {(text: string) => VNode | null} mark
 */
function markTexts(children, mark) {
  for (const [identity, child] of [...children]) {
    children.delete(identity);
    const marked = typeof child === "string" && mark(child);
    if (marked) children.set(`${marked.tag}${identity}`, marked);
    else children.set(identity, child);
  }
}

/**
 * Sets a text's names apart. One element holds it all, so that it is still one item of a flex box.
 * @param {string} text
 */
function markNames(text) {
  const pieces = splitAtNames(text);
  if (pieces.length === 1) return null;
  const marked = pieces.map((piece, at) =>
    at % 2 ? h("proper-name", null, piece) : piece || null,
  );
  return h("with-names", null, marked);
}

/**
 * Lets the lines of a Chinese text break only between its phrases (see base.css).
 * @param {string} text
 */
function markPhrases(text) {
  return hasChinese(text) ? h("zh-text", null, phrasesOf(text).map(drawPhrase)) : null;
}

/**
 * @param {string} phrase
 * @param {number} index
 */
function drawPhrase(phrase, index) {
  const words = phrase.trimEnd();
  // `keep-all` still breaks after a space or a mark. A long phrase may, as it could overflow.
  const needsNowrap = words.length <= LONGEST_NOWRAP && /[ \p{P}][\p{L}\d]/u.test(words);
  const unbroken = needsNowrap ? h("zh-nowrap", null, words) : words;
  return [index > 0 && h("zh-break"), unbroken, phrase.slice(words.length) || null];
}

/**
 * @param {Element} parent
 * @param {Map<string, Drawn>} before
 * @param {Child[]} children
 * @param {(() => void)[]} refs
 */
function patchChildren(parent, before, children, refs) {
  const wanted = identify(children);
  if (parent.namespaceURI !== SVG && !PLAIN_TEXT.has(parent.localName)) {
    if (!NAMES.has(parent.localName)) markTexts(wanted, markNames);
    markTexts(wanted, markPhrases);
  }
  if ([...before.values()].some(({ node }) => node.parentNode !== parent)) {
    const translation = translationIn(parent, before);
    if (translation.length > 0 && readsTheSame(before, wanted)) {
      for (const [identity, drawn] of before) patch(drawn, wanted.get(identity) ?? "", refs);
      return before;
    }
    for (const node of translation) node.remove();
    for (const drawn of before.values()) drawn.text = undefined;
  }
  for (const [identity, drawn] of before) {
    if (!wanted.has(identity)) drawn.node.remove();
  }
  /** @type {Map<string, Drawn>} */
  const after = new Map();
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const drawn = before.get(identity) ?? create(parent, child, refs);
    patch(drawn, child, refs);
    if (drawn.node === next) next = next.nextSibling;
    else parent.insertBefore(drawn.node, next);
    after.set(identity, drawn);
  }
  return after;
}

/**
 * The nodes that a translator has put in place of ours: `<font>` elements, or texts of its own.
 * @param {Element} parent
 * @param {Map<string, Drawn>} drawn
 */
function translationIn(parent, drawn) {
  /** @type {Set<Node>} */
  const ours = new Set([...drawn.values()].map(({ node }) => node));
  return [...parent.childNodes].filter(
    (node) => !ours.has(node) && (node instanceof Text || node.nodeName === "FONT"),
  );
}

/**
 * Whether the same children are wanted in the same order, with the same texts between them.
 * @param {Map<string, Drawn>} before
 * @param {Map<string, VNode | string>} wanted
 */
function readsTheSame(before, wanted) {
  const identities = [...before.keys()];
  return (
    before.size === wanted.size &&
    [...wanted].every(
      ([identity, child], at) =>
        identity === identities[at] &&
        (typeof child !== "string" || child === before.get(identity)?.text),
    )
  );
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 * @param {(() => void)[]} refs
 * @returns {Drawn}
 */
function create(parent, child, refs) {
  if (typeof child === "string") {
    return { node: document.createTextNode(child), text: child, props: {}, children: new Map() };
  }
  const inSvg = parent.namespaceURI === SVG && parent.localName !== "foreignObject";
  const node =
    inSvg || child.tag === "svg"
      ? document.createElementNS(SVG, child.tag)
      : document.createElement(child.tag);
  if (NAMES.has(child.tag)) node.setAttribute("translate", "no");
  if (child.props.ref) refs.push(() => child.props.ref(node));
  return { node, props: {}, children: new Map() };
}

/**
 * @param {Drawn} drawn
 * @param {VNode | string} child
 * @param {(() => void)[]} refs
 */
function patch(drawn, child, refs) {
  const { node } = drawn;
  if (typeof child === "string" || node instanceof Text) {
    // The node's own value may be a translation.
    if (drawn.text !== child) node.nodeValue = drawn.text = String(child);
    return;
  }
  // Children come first, because a select takes a value only from among its options.
  drawn.children = patchChildren(node, drawn.children, child.children, refs);
  for (const name of Object.keys({ ...drawn.props, ...child.props })) {
    setProp(node, name, child.props[name], drawn.props[name]);
  }
  drawn.props = child.props;
  propsOf.set(node, child.props);
}

/**
 * @param {Styled} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function setProp(element, name, value, old) {
  if (name === "key" || name === "ref") return;
  if (name === "vars") setVars(element, value ?? {}, old ?? {});
  else if (name === "class") setAttribute(element, name, classNames(value), classNames(old));
  else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (name === "checked") Object.assign(element, { checked: Boolean(value) });
  else if (name === "value" && element.matches("input, select, textarea")) {
    // What someone is typing stays until the screen asks for a different value.
    const typing = value === old && element.localName !== "select";
    if (!typing && Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
  } else setAttribute(element, name, value, old);
}

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) propsOf.get(event.currentTarget)?.[`on${event.type}`]?.(event);
}

/** @param {unknown} value */
function classNames(value) {
  return [value].flat().filter(Boolean).join(" ") || null;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} old
 */
function setAttribute(element, name, value, old) {
  if (value === old) return;
  if (value == null) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else element.setAttribute(name, String(value));
}

/**
 * @param {Styled} element
 * @param {Props} vars
 * @param {Props} old
 */
function setVars(element, vars, old) {
  for (const name of Object.keys({ ...old, ...vars })) {
    if (vars[name] !== old[name]) element.style.setProperty(name, String(vars[name] ?? ""));
  }
}
