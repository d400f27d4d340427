// The home screen, at #/: the tiles that start a game, unfinished tables, and links to other pages.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { readStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { goblin } from "../../parts/board/goblin.js";
import { skull } from "../../parts/board/skull.js";
import { myTables } from "./my-tables.js";
import { startDialogs, WAYS_TO_PLAY } from "./start-dialogs.js";

/** @type {import("#server").BoardView} */
const SHOWPIECE = [
  [1, 0],
  [1, 1],
  [1, 0],
  [1, 1],
  [1, 0],
];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server] = await Promise.all([
    fetchServerInfo(),
    loadStyles(
      "css/screens/home.css",
      "css/screens/start-dialogs.css",
      "css/parts/board/board.css",
    ),
  ]);
  return (container) => mountHome(container, server);
}

/**
 * @param {HTMLElement} container
 * @param {import("#server").ServerInfo} server
 */
function mountHome(container, server) {
  const tables = myTables(draw);
  const { open, dialog } = startDialogs(server, draw);

  function draw() {
    const suggested = suggestedWay();
    const ways = WAYS_TO_PLAY.filter((way) => way !== suggested);
    const menu = h(
      "div",
      { class: "home-menu" },
      h("div", { class: "home-tables" }, tables.first()),
      suggested === "learn" ? learnButton() : tile(suggested, open, "suggested"),
      h(
        "nav",
        { class: "start-tiles" },
        ways.map((way) => tile(way, open)),
      ),
      suggested !== "learn" && h("a", { class: "learn-again", href: "#/learn" }, t("home.learn")),
      toolLinks(),
      dailyLink(),
      h("div", { class: "home-tables" }, tables.rest()),
    );
    render(
      container,
      h("div", { class: "home" }, hero(), menu, h("footer", { class: "hint" }, t("app.fan"))),
      dialog(),
      h("div", null, tables.dialog()),
    );
  }

  draw();
  const stopTranslating = onLanguageChange(draw);
  return () => {
    stopTranslating();
    tables.stop();
  };
}

function hero() {
  return [
    h("div", { class: "home-skull", "aria-hidden": true }, skull({ board: SHOWPIECE, floor: 0 })),
    h(
      "header",
      { class: "home-title" },
      h("h1", null, t("app.title")),
      h("p", null, t("home.tagline")),
    ),
  ];
}

/**
 * @param {string} way
 * @param {(way: string) => void} open
 * @param {string} [look]
 */
function tile(way, open, look) {
  return h(
    "button",
    { class: ["start-tile", look], "data-way": way, onclick: () => open(way) },
    h("img", { src: `art/home/${way}.svg`, alt: "", width: 64, height: 64 }),
    h("strong", null, t(`home.${way}`)),
    h("span", null, t(`home.${way}.about`)),
  );
}

/**
 * The one way to begin that stands out: the tutorial until this browser has finished it or played,
 * and then the way that it last started a game.
 */
function suggestedWay() {
  if (!readStored("guided") && !readStored("name")) return "learn";
  return WAYS_TO_PLAY.find((way) => way === readStored("way")) ?? "bots";
}

function dailyLink() {
  return h(
    "a",
    { class: "button", href: "#/daily" },
    h("img", { src: "art/home/daily.svg", alt: "", width: 24, height: 24 }),
    t("daily.home"),
  );
}

function learnButton() {
  return h(
    "a",
    { class: "button primary learn", href: "#/learn" },
    goblin(1),
    h("span", null, t("home.learn.first"), h("small", null, t("home.learn.about"))),
  );
}

const TOOLS = ["odds", "strategy", "history", "clubs", "review"];

/** The row of links to the odds, strategy, history, clubs and review pages. */
function toolLinks() {
  const links = TOOLS.map((page) =>
    h(
      "a",
      { href: `#/${page}`, title: t(`home.${page}.about`) },
      h("img", { src: `art/home/${page}.svg`, alt: "", width: 28, height: 28 }),
      t(`home.${page}`),
    ),
  );
  return h("nav", { class: "tool-links", "aria-label": t("home.tools") }, links);
}
