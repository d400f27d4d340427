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
  // Chosen once, so that the server's answer moves no tile from under a finger.
  const suggested = suggestedWay();
  const ways = WAYS_TO_PLAY.filter((way) => way !== suggested);

  function draw() {
    const waiting = tables.first();
    const menu = h(
      "div",
      { class: "home-menu" },
      suggested === "learn" ? learnButton() : tile(suggested, open, "suggested"),
      h(
        "nav",
        { class: "start-tiles" },
        ways.map((way) => tile(way, open)),
        dailyTile(),
      ),
      toolLinks(),
      suggested !== "learn" && h("a", { class: "learn-again", href: "#/learn" }, t("home.learn")),
      h("div", { class: "home-tables" }, tables.rest()),
    );
    render(
      container,
      h(
        "div",
        { class: ["home", waiting.length > 0 && "busy"], vars: { "--waiting": waiting.length } },
        hero(),
        h("ul", { class: "my-tables home-waiting" }, waiting),
        menu,
        h("footer", { class: "hint" }, t("app.fan")),
      ),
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
  const props = { class: ["start-tile", look], "data-way": way, onclick: () => open(way) };
  return h("button", props, tileFace(way));
}

function dailyTile() {
  return h("a", { class: "start-tile", href: "#/daily" }, tileFace("daily"));
}

/** @param {string} way */
function tileFace(way) {
  return [
    h("img", { src: `art/home/${way}.svg`, alt: "", width: 64, height: 64 }),
    h("strong", null, t(`home.${way}`)),
    h("span", null, t(`home.${way}.about`)),
  ];
}

/**
 * The one way to begin that stands out: the tutorial until this browser has finished it or played,
 * and then the way that it last started a game.
 */
function suggestedWay() {
  if (!readStored("guided") && !readStored("name")) return "learn";
  return WAYS_TO_PLAY.find((way) => way === readStored("way")) ?? "bots";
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
