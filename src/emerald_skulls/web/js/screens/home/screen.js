import { skull } from "../board/skull.js";
import { favouriteRuleset, rulesetChoice } from "../controls/rulesets.js";
import { h, render } from "../dom.js";
import { listOf, onLanguageChange, t } from "../i18n.js";
import { aboutServer } from "../net/api.js";
import { lookAt, markFinished, unfinishedTables } from "../net/seats.js";
import { loadStyles } from "../styles.js";
import { learnLink } from "./learn.js";
import { studyShelf } from "./study.js";
import { WAYS_IN, wayInDialogs } from "./ways-in.js";

/** @typedef {import("../types.js").Room} Room */

/** @type {import("../types.js").Board} */
const SHOWPIECE = [
  [1, 0],
  [1, 1],
  [1, 0],
  [1, 1],
  [1, 0],
];

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  const [server] = await Promise.all([
    aboutServer(),
    loadStyles("css/home.css", "css/board/board.css"),
  ]);
  return (container) => mountHome(container, server);
}

/**
 * @param {HTMLElement} container
 * @param {import("../types.js").Server} server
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
    const { error } = /** @type {import("../types.js").Refusal} */ (refusal);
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
