// The lobby: the scene of a table whose game has not started.

import { h, render } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { watch } from "../../net/seat-tokens.js";
import { requestForm } from "../../parts/controls/form.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { leaveTable } from "../../parts/session/leaving.js";
import { redrawOnChange } from "../../parts/session/scenes.js";
import { onServerInfo } from "../../parts/session/server-info.js";
import { tallyPanel } from "../../parts/session/tally.js";
import { cardsPanel } from "./card-picker.js";
import { houseRulesPanel } from "./house-rules.js";
import { invitePanel } from "./invite.js";
import { moreTimeOffer, playersPanel } from "./players.js";
import { renameDialog } from "./rename.js";
import { configureCommand, sourcesOf, withChoices } from "./rule-sources.js";
import { settingsPanel } from "./settings.js";

/** @typedef {import("../../net/connection.js").Command} Command */
/** @typedef {import("./rule-sources.js").Sources} Sources */

/**
 * What each panel is given.
 * @typedef {object} Lobby
 * @property {import("#server").RoomView} room
 * @property {import("#server").RulesView} rules
 * @property {import("#server").ServerInfo} server
 * @property {string | null} you
 * @property {boolean} hosting
 * @property {() => void} openMenu
 * @property {(name: string) => Promise<void>} addGuest rejects with a Refusal
 * @property {(player: import("#server").PlayerView) => void} rename
 * @property {(command: Command) => void} send
 * @property {(changes: Record<string, unknown>) => void} changeRules undefined takes a choice back
 * @property {(change: (sources: Sources) => Sources) => void} changeSources
 * @property {Pick<Lobby, "room" | "rules"> | null} beforeChange the table before the latest
 *   `changeSources`, until the host makes another choice
 */

/** @returns {Promise<import("../../parts/session/scenes.js").MountScene>} */
export async function load() {
  const styles = loadStyles(
    "css/screens/lobby/lobby.css",
    "css/screens/lobby/house-rules.css",
    "css/parts/board/board.css",
    "css/parts/tally.css",
  );
  const [server] = await Promise.all([fetchServerInfo(), styles]);
  return (container, context) => mountLobby(container, context, server);
}

/**
 * @param {HTMLElement} container
 * @param {import("../../parts/session/scenes.js").SceneContext} context
 * @param {import("#server").ServerInfo} serverAtFirst
 */
function mountLobby(container, { link, reconnect, openMenu }, serverAtFirst) {
  let server = serverAtFirst;
  let lastSent = Promise.resolve();
  /** @type {Lobby["beforeChange"]} */
  let beforeChange = null;
  const cards = cardsPanel(draw);
  const houseRules = houseRulesPanel(draw);
  const guestForm = requestForm(draw);
  const renaming = renameDialog(link, draw);

  /** @param {string} name */
  async function addGuest(name) {
    await link.send({ do: "add_guest", name });
    /** @type {HTMLFormElement | null} */ (container.querySelector(".add-guest form"))?.reset();
  }

  /**
   * Queues a command behind the last one. The server replaces rules whole, so each change must be
   * built on the answer to the one before.
   * @param {() => Command} command
   */
  function sendInTurn(command) {
    lastSent = lastSent
      .then(() => link.send(command()))
      .catch((refusal) => {
        draw();
        showRefusal(refusal);
      });
  }

  function draw() {
    const { you, view } = link.state;
    /** @type {Lobby} */
    const lobby = {
      room: view.room,
      rules: view.rules,
      server,
      you,
      hosting: you === view.room.host,
      openMenu,
      addGuest,
      rename: renaming.open,
      send: (command) => sendInTurn(() => command),
      beforeChange,
      changeSources: (change) =>
        sendInTurn(() => {
          const { room, rules } = link.state.view;
          beforeChange = { room, rules };
          return configureCommand(change(sourcesOf(beforeChange)));
        }),
      changeRules: (changes) =>
        sendInTurn(() => {
          beforeChange = null;
          return configureCommand(
            withChoices(sourcesOf(link.state.view), changes, server.rulesets),
          );
        }),
    };
    render(
      container,
      h(
        "div",
        { class: "lobby" },
        h("h1", { class: "sr-only" }, t("lobby.title")),
        h(
          "div",
          { class: "lobby-column" },
          view.room.club && h("p", { class: "hint" }, t("club.lobby")),
          tallyPanel(view.room),
          invitePanel(lobby, draw, "invite-link"),
          playersPanel(lobby, guestForm),
        ),
        h("div", { class: "lobby-column" }, settingsPanel(lobby), houseRules(lobby), cards(lobby)),
      ),
      h("footer", { class: "lobby-start" }, lobby.hosting && moreTimeOffer(lobby), nextStep(lobby)),
      renaming.dialog(),
    );
  }

  /** @param {Lobby} lobby */
  function nextStep({ room, you, hosting, send }) {
    const big = "button primary large";
    if (you === null) return h("button", { class: big, onclick: sitDown }, t("app.join.sit"));
    const host = room.players.find(({ id }) => id === room.host);
    const away = hosting ? awaitedForStart(room) : [];
    return [
      away.length > 0 &&
        h("p", { class: "hint", role: "status" }, t("club.start_waits", { names: listOf(away) })),
      h("button", { class: "button quiet", onclick: () => leaveTable(link) }, t("lobby.leave")),
      hosting
        ? h(
            "button",
            {
              class: big,
              "data-do": "start",
              disabled: away.length > 0,
              onclick: () => send({ do: "start" }),
            },
            t("lobby.start", { count: room.players.length }),
          )
        : h("p", { role: "status" }, t("lobby.waiting", { name: host?.name })),
    ];
  }

  function sitDown() {
    watch(null);
    reconnect();
  }

  // The server may have been restarted with --lan, and so have an address for the invitation.
  const stopAsking = onServerInfo(link, (latest) => {
    server = latest;
    draw();
  });
  const stopDrawing = redrawOnChange(link, draw);
  return () => {
    stopAsking();
    stopDrawing();
  };
}

/**
 * The names of those who are away, if this is a club's game that can't start without them.
 * @param {import("#server").RoomView} room
 */
function awaitedForStart({ club, settings, rematch_of, players, host }) {
  if (!club || (settings.pace !== "live" && rematch_of.length === 0)) return [];
  const away = players.filter(({ id, keeper, online }) => !online && !keeper && id !== host);
  return away.map(({ name }) => name);
}
