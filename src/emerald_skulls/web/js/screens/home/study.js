import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

const PAGES = ["odds", "strategy", "history", "review"];

/** The pages beside the game, as one slim shelf under the ways to play. */
export function studyShelf() {
  const links = PAGES.map((page) =>
    h(
      "a",
      { href: `#/${page}`, title: t(`home.${page}.about`) },
      h("img", { src: `art/home/${page}.svg`, alt: "", width: 28, height: 28 }),
      t(`home.${page}`),
    ),
  );
  return h("nav", { class: "study-shelf", "aria-label": t("home.tools") }, links);
}
