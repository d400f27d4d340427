import { h, render } from "../../base/dom.js";
import { listOf, onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { aboutServer } from "../../net/api.js";
import { lookAt, markFinished, unfinishedTables } from "../../net/seat-tokens.js";
import { skull } from "../../parts/board/skull.js";
import { favouriteRuleset, rulesetChoice } from "../../parts/controls/ruleset-choice.js";
import { learnLink } from "./learn.js";
import { WAYS_IN, wayInDialogs } from "./start-dialogs.js";
import { studyShelf } from "./study.js";

/** @typedef {import("../../net/types.js").Room} Room */

/** @type {import("../../net/types.js").Board} */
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
    aboutServer(),
    loadStyles("css/screens/home.css", "css/parts/board/board.css"),
  ]);
  return (container) => mountHome(container, server);
}

/**
 * @param {HTMLElement} container
 * @param {import("../../net/types.js").Server} server
 */
function mountHome(container, server) {
  /** @type {Room[]} */
  let unfinished = [];
  const { open, dialog } = wayInDialogs(server, draw);

  function draw() {
    const menu = h(
      "div",
      { class: "home-menu" },
      unfinished.map(wayBack),
      learnLink(),
      rulesetChoice(server, { chosen: favouriteRuleset(server), choose: draw }),
      h(
        "nav",
        { class: "ways-in" },
        WAYS_IN.map((way) => tile(way, () => open(way))),
      ),
      studyShelf(),
    );
    render(
      container,
      h("div", { class: "home" }, hero(), menu, h("footer", { class: "hint" }, t("app.fan"))),
      dialog(),
    );
  }

  draw();
  Promise.all(unfinishedTables().map(roomIfUnfinished)).then((rooms) => {
    unfinished = rooms.flatMap((room) => room ?? []);
    draw();
  });
  return onLanguageChange(draw);
}

/**
 * @param {string} code
 * @returns {Promise<Room | null>}
 */
async function roomIfUnfinished(code) {
  try {
    const { seat, view } = await lookAt(code);
    if (seat !== null && view.room.stage !== "over") return view.room;
    markFinished(code);
  } catch (refusal) {
    const { error } = /** @type {import("../../net/types.js").Refusal} */ (refusal);
    if (error === "no_such_table") markFinished(code);
  }
  return null;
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
 * @param {() => void} onclick
 */
function tile(way, onclick) {
  return h(
    "button",
    { class: "way-in", "data-way": way, onclick },
    h("img", { src: `art/home/${way}.svg`, alt: "", width: 64, height: 64 }),
    h("strong", null, t(`home.${way}`)),
    h("span", null, t(`home.${way}.about`)),
  );
}

/** @param {Room} room */
function wayBack({ code, players }) {
  return h(
    "a",
    { key: code, class: "button brass way-back", href: `#/t/${code}` },
    t("home.back"),
    h("small", null, `${code} · ${listOf(players.map(({ name }) => name))}`),
  );
}
