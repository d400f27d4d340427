// The table's menu, opened from its code in the top bar: the host's controls, one's own seat, and
// the invite.

import { h, render } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { fetchServerInfo } from "../../net/api.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { addBarGroup } from "../../parts/controls/top-bar.js";
import { isAlone, leaveTable } from "../../parts/session/leaving.js";
import { redrawOnChange } from "../../parts/session/scenes.js";
import { countdownChoices, hintsChoice } from "../lobby/in-game-settings.js";
import { invitePanel } from "../lobby/invite.js";
import { linkPage, playerList } from "./menu-players.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {import("../../net/connection.js").Command} Command */

/**
 * What each part of the menu is given.
 * @typedef {object} Menu
 * @property {import("#server").RoomView} room
 * @property {import("#server").ServerInfo} server
 * @property {string | null} you
 * @property {boolean} hosting
 * @property {boolean} alone no other device has a seat
 * @property {(command: Command) => void} send
 * @property {(page: Page) => void} turnTo
 * @property {(warning: string, verb: string, act: () => void) => void} confirm
 * @property {() => void} leave
 */

/** @typedef {(menu: Menu) => Child} Page */

/**
 * @param {HTMLElement} parent
 * @param {import("../../net/connection.js").TableLink} link
 */
export function mountMenu(parent, link) {
  const barGroup = addBarGroup();
  const holder = parent.appendChild(document.createElement("div"));
  /** @type {import("#server").ServerInfo | null} */
  let server = null;
  /** @type {Page | null} */
  let page = null;

  /** @param {Page | null} next */
  function turnTo(next) {
    page = next;
    draw();
  }

  function open() {
    fetchServerInfo().then((about) => {
      server = about;
      turnTo(frontPage);
    }, showRefusal);
  }

  /** @param {import("#server").ServerInfo} server */
  function contents(server) {
    const { you, view } = link.state;
    return page?.({
      room: view.room,
      server,
      you,
      hosting: you === view.room.host,
      alone: isAlone(link.state),
      send: (command) => link.send(command).catch(showRefusal).then(draw),
      turnTo,
      confirm: (warning, verb, act) => turnTo((menu) => confirmation(menu, warning, verb, act)),
      leave: () => leaveTable(link),
    });
  }

  function draw() {
    const { code } = link.state.view.room;
    const title = t("menu.title", { code });
    const opener = { id: "table-menu", class: "button quiet small", onclick: open };
    render(
      barGroup,
      h("button", { ...opener, "aria-label": title }, h("b", { class: "bar-code" }, code), "☰"),
    );
    const body = page && server && h("div", { class: "menu stack" }, contents(server));
    render(holder, body && modal({ title, onclose: () => turnTo(null) }, body));
  }

  const stopDrawing = redrawOnChange(link, draw);
  return {
    open,
    stop() {
      stopDrawing();
      barGroup.remove();
      holder.remove();
    },
  };
}

/** @type {Page} */
function frontPage(menu) {
  const { room, hosting, you } = menu;
  const running = hosting && room.stage === "playing" && !room.club;
  const hasCountdowns = room.settings.pace === "live" && room.players.length > 1;
  return [
    running && pauseButton(menu),
    running && hasCountdowns && countdownChoices(menu),
    you !== null && ownSeat(menu),
    running && room.players.filter(({ bot }) => !bot).length > 1 && hintsChoice(menu),
    playerList(menu),
    room.club && room.stage !== "over" && h("p", { class: "hint" }, t("club.counts.seats")),
    // A daily game is sealed, so an invitation would lead a friend or a big screen to a refusal.
    !room.daily && invitePanel(menu, () => menu.turnTo(frontPage)),
  ];
}

/** @param {Menu} menu */
function pauseButton({ room, send }) {
  const action = room.paused ? "resume" : "pause";
  /** @param {Event} event */
  function onclick(event) {
    send({ do: action });
    // Close the menu on resuming: the countdown starts at once, and the host wants to bet too.
    if (room.paused) closeModal(event);
  }
  return h("button", { class: "button brass", "data-menu": action, onclick }, t(`menu.${action}`));
}

/** @param {Menu} menu */
function leaveWarning({ room, you, alone }) {
  if (room.club && room.stage === "playing" && !alone) return t("club.leave_game");
  if (alone && room.stage === "playing") return t("menu.leave.alone");
  const names = listOf(room.players.filter(({ keeper }) => keeper === you).map(({ name }) => name));
  return t(`menu.leave.${room.stage}${names ? ".guests" : ""}`, { names });
}

/** @param {Menu} menu */
function ownSeat(menu) {
  const { room, turnTo, confirm, leave } = menu;
  const showLink = () => turnTo((menu) => linkPage(menu));
  const askToLeave = () => confirm(leaveWarning(menu), t("menu.leave"), leave);
  return h(
    "div",
    { class: "menu-actions" },
    h("button", { class: "button", "data-menu": "own_link", onclick: showLink }, t("menu.link")),
    room.stage !== "over" &&
      h("button", { class: "button", "data-menu": "leave", onclick: askToLeave }, t("menu.leave")),
  );
}

/**
 * @param {Menu} menu
 * @param {string} warning
 * @param {string} verb
 * @param {() => void} act
 */
function confirmation({ turnTo }, warning, verb, act) {
  const back = () => turnTo(frontPage);
  function agree() {
    back();
    act();
  }
  const focus = (/** @type {HTMLElement} */ button) => button.focus();
  return h(
    "div",
    { key: "confirmation", class: "stack" },
    h("p", { role: "alert" }, warning),
    h(
      "div",
      { class: "menu-actions" },
      h("button", { class: "button", onclick: back, ref: focus }, t("menu.cancel")),
      h("button", { class: "button danger", "data-menu": "confirm", onclick: agree }, verb),
    ),
  );
}
