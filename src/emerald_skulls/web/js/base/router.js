import { notice } from "../parts/controls/notice.js";
import { h, render } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {(container: HTMLElement, ...parts: string[]) => () => void} Mount returns its undoing */

/**
 * Each screen's module is fetched on first use. `load` gets its styles and data, and gives a Mount.
 * @type {[RegExp, () => Promise<{load: () => Promise<Mount>}>][]}
 */
const ROUTES = [
  [/^#\/t\/([^/?]+)\/seat\/([\w-]+)/, () => import("../screens/room/personal-link.js")],
  [/^#\/t\/([^/?]+)/, () => import("../screens/room/screen.js")],
  [/^#\/learn\/?$/, () => import("../screens/tutorial/screen.js")],
  [/^#\/odds\/?(?:\?(.*))?$/, () => import("../screens/odds/screen.js")],
  [/^#\/strategy\/?$/, () => import("../screens/strategy/screen.js")],
  [/^#\/tv\/([^/?]+)/, () => import("../screens/tv/screen.js")],
  [/^#\/review(?:\/([^/?]+))?\/?(?:\?(.*))?$/, () => import("../screens/review/screen.js")],
  [/^#\/history\/?$/, () => import("../screens/history/screen.js")],
  [/^#\/rules\/?$/, () => import("../screens/rules/screen.js")],
  [/^/, () => import("../screens/home/screen.js")],
];

/**
 * @param {HTMLElement} main
 * @returns {Promise<void>} fulfilled when the first screen is drawn
 */
export function followAddress(main) {
  let unmount = () => {};
  let visits = 0;

  async function visit() {
    const thisVisit = ++visits;
    const mount = await screenAt(location.hash);
    if (thisVisit !== visits) return;
    unmount();
    const container = document.createElement("div");
    main.replaceChildren(container);
    window.scrollTo(0, 0);
    main.focus({ preventScroll: true });
    unmount = mount(container);
  }

  window.addEventListener("hashchange", visit);
  return visit();
}

/**
 * @param {string} hash
 * @returns {Promise<Mount>}
 */
async function screenAt(hash) {
  const [pattern, fetchModule] = ROUTES.find(([route]) => route.test(hash)) ?? ROUTES[0];
  const parts = pattern.exec(hash)?.slice(1) ?? [];
  try {
    const mount = await (await fetchModule()).load();
    return (container) => mount(container, ...parts);
  } catch (fault) {
    console.error(fault);
    return mountFailure;
  }
}

/**
 * A browser never fetches a failed module again, so only a reload can mend this.
 * @param {HTMLElement} container
 */
export function mountFailure(container) {
  const reload = h(
    "button",
    { class: "button primary", onclick: () => location.reload() },
    t("app.reload"),
  );
  render(container, notice(t("app.failed"), t("app.failed.hint"), reload));
  return () => {};
}
