// Loads a screen's style sheets on first use.

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/**
 * Adds style sheets to the page, each once.
 * @param {...string} paths from the page, such as "css/screens/lobby/lobby.css"
 */
export async function loadStyles(...paths) {
  await Promise.all(paths.map((path) => requested.get(path) ?? addSheet(path)));
}

/** @param {string} path */
function addSheet(path) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
  /** @type {Promise<void>} */
  const loaded = new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => {
      requested.delete(path);
      link.remove();
      reject(new Error(`Could not load ${path}`));
    };
  });
  requested.set(path, loaded);
  document.head.append(link);
  return loaded;
}
