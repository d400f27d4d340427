// Shows the screen that the address's hash names.

import { importScreen, preloadLazyImports } from "./preload.js";
import { recoverFrom } from "./recovery.js";
import { readHash } from "./shared-link.js";

/** @typedef {(container: HTMLElement, ...parts: string[]) => () => void} Mount returns unmount */
/** @typedef {[RegExp, string]} Route a hash, and the module whose `load` gives its Mount */

/**
 * Shows the screen for the address, and again whenever the address changes.
 * @param {HTMLElement} main
 * @param {Route[]} routes the first that matches is taken
 * @param {Mount} mountFailure shown when a screen can't be loaded
 * @returns {Promise<void>} fulfilled when the first screen is drawn
 */
export function startRouter(main, routes, mountFailure) {
  let unmount = () => {};
  let navigations = 0;

  async function navigate() {
    const thisNavigation = ++navigations;
    // The style sheet draws this as a loading bar, since the old screen stays until then.
    main.setAttribute("aria-busy", "true");
    const mount = await screenAt(location.hash, routes, mountFailure);
    if (thisNavigation !== navigations) return;
    main.removeAttribute("aria-busy");
    unmount();
    const container = document.createElement("div");
    main.replaceChildren(container);
    window.scrollTo(0, 0);
    main.focus({ preventScroll: true });
    unmount = mount(container);
  }

  window.addEventListener("hashchange", navigate);
  return navigate();
}

/**
 * @param {string} hash
 * @param {Route[]} routes
 * @param {Mount} mountFailure
 * @returns {Promise<Mount>}
 */
async function screenAt(hash, routes, mountFailure) {
  const { path, query } = readHash(hash);
  /** @param {RegExp} route one that takes no parameters is tried without them */
  const match = (route) => (query ? route.exec(`${path}?${query}`) : null) ?? route.exec(path);
  const [pattern, module] = routes.find(([route]) => match(route)) ?? routes[0];
  const parts = match(pattern)?.slice(1) ?? [];
  try {
    const mount = await (await importScreen(module)).load();
    return (container) => {
      const unmount = mount(container, ...parts);
      preloadLazyImports(module);
      return unmount;
    };
  } catch (fault) {
    console.error(fault);
    recoverFrom(fault);
    return mountFailure;
  }
}
