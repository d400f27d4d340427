// Fetches a module's imports, style sheets and pictures all at once. Left alone, a browser finds
// them level by level, at a round trip each. The server writes the import graph into the page.

/** @type {Record<string, {now: string[], later: string[]} | undefined>} */
const GRAPH = JSON.parse(document.getElementById("imports")?.textContent ?? "{}");

/** Safari has it from version 17. */
const HAS_MODULEPRELOAD = document.createElement("link").relList.supports("modulepreload");

/** @type {Map<string, Promise<unknown>>} each is fulfilled when its file arrives or fails */
const requested = new Map();

/**
 * Starts fetching modules and all that they need. A failure shows only when the file is used.
 * @param {...string} paths from the page, such as "js/screens/table/screen.js"
 */
export function preload(...paths) {
  for (const path of paths) {
    if (requested.has(path)) continue;
    requested.set(path, request(path));
    preload(...(GRAPH[path]?.now ?? []));
  }
}

/**
 * Preloads whatever a module may come to `import()`, so that it is there if the line drops.
 * It first waits for the files that are needed sooner.
 * @param {string} module
 */
export async function preloadLazyImports(module) {
  await Promise.all(requested.values());
  const reached = new Set([module]);
  for (const path of reached) {
    const { now = [], later = [] } = GRAPH[path] ?? {};
    preload(...later);
    for (const next of [...now, ...later]) reached.add(next);
  }
}

/**
 * @param {string} path from the page
 * @returns {Promise<{load: () => Promise<import("./router.js").Mount>}>}
 */
export function importScreen(path) {
  preload(path);
  return importFromPage(path);
}

/** @param {string} path */
function importFromPage(path) {
  return import(new URL(path, document.baseURI).href);
}

/** @param {string} path */
function request(path) {
  if (path.endsWith(".css")) return addHint({ rel: "preload", as: "style", href: path });
  if (!path.endsWith(".js")) return settled(Object.assign(new Image(), { src: path }));
  if (HAS_MODULEPRELOAD) return addHint({ rel: "modulepreload", href: path });
  return importFromPage(path).catch(() => {});
}

/** @param {Partial<HTMLLinkElement>} attributes */
function addHint(attributes) {
  const link = Object.assign(document.createElement("link"), attributes);
  return settled(document.head.appendChild(link));
}

/** @param {HTMLElement} element */
function settled(element) {
  return new Promise((resolve) => {
    element.onload = element.onerror = resolve;
  });
}
