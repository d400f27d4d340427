// Fetches a module's imports, style sheets and pictures all at once. Left alone, a browser finds
// them level by level, at a round trip each. The server writes the import graph into the page.

/** @type {Record<string, {now: string[], later: string[]} | undefined>} */
const GRAPH = JSON.parse(document.getElementById("imports")?.textContent ?? "{}");

/** @type {Set<string>} */
const requested = new Set();

/**
 * Starts fetching modules and all that they need. A failure shows only when the file is used.
 * @param {...string} paths from the page, such as "js/screens/table/screen.js"
 */
export function preload(...paths) {
  for (const path of paths) {
    if (requested.has(path)) continue;
    requested.add(path);
    request(path);
    preload(...(GRAPH[path]?.now ?? []));
  }
}

/**
 * Preloads whatever a module may come to `import()`, so that it is there if the line drops.
 * @param {string} module
 */
export function preloadLazyImports(module) {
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
  if (path.endsWith(".js")) {
    // Safari has no modulepreload before version 17.
    importFromPage(path).catch(() => {});
  } else if (path.endsWith(".css")) {
    const hint = { rel: "preload", as: "style", href: path };
    document.head.append(Object.assign(document.createElement("link"), hint));
  } else {
    new Image().src = path;
  }
}
