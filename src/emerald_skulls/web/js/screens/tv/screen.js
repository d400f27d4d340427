// The TV screen, at #/tv/CODE. It watches a table and never has a seat, even in a browser that
// holds one. With `?waiting`, the watcher is at a club night, and leaves when dealt a seat.

import { render } from "../../base/dom.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { offerFullScreen } from "../../parts/controls/full-screen.js";
import { inviteBase } from "../../parts/invite-address.js";
import { showReactions } from "../../parts/session/reactions.js";
import { followRematch } from "../../parts/session/rematch.js";
import { redrawOnChange, showScenes } from "../../parts/session/scenes.js";
import { onServerInfo } from "../../parts/session/server-info.js";
import { openSession } from "../../parts/session/session.js";
import { followDeal } from "../night/watch.js";
import { mountTable } from "../table/screen.js";
import { tvLobby } from "./lobby.js";
import { tvTable } from "./table.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */

const SCENE_OF_STAGE = { lobby: "lobby", playing: "table", over: "standings" };

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const sheets = [
    "css/parts/session.css",
    "css/screens/lobby/invite-and-players.css",
    "css/parts/reactions.css",
    "css/parts/board/board.css",
    "css/screens/tv/tv.css",
  ];
  const styles = loadStyles(...sheets);
  let [server] = await Promise.all([fetchServerInfo({ afresh: true }), styles]);

  /**
   * Starts afresh if the invitation's address has changed, as after a restart with --lan.
   * @param {TableLink} link
   * @param {() => void} restart
   */
  function followAddress(link, restart) {
    return onServerInfo(link, (latest) => {
      const changed = inviteBase(latest) !== inviteBase(server);
      server = latest;
      if (changed) restart();
    });
  }

  /** @type {import("../../parts/session/scenes.js").SceneSet} */
  const sceneSet = {
    sceneFor: ({ view }) => SCENE_OF_STAGE[view.room.stage],
    scenes: {
      lobby:
        async () =>
        (container, { link }) =>
          redrawOnChange(link, () => render(container, tvLobby(link.state.view, server))),
      table:
        async () =>
        (container, { link }) =>
          mountTable(container, link, (model) => tvTable(model, server)),
      standings: async () => (await import("../standings/screen.js")).load(),
    },
  };

  return (container, typed, query) => {
    const isWaiting = new URLSearchParams(query).has("waiting");
    document.documentElement.classList.add("tv");
    const leave = openSession(container, typed, {
      tokenFor: () => null,
      mount: (link, reconnect) => [
        offerFullScreen(),
        followAddress(link, reconnect),
        showScenes(container, { link, reconnect, openMenu() {} }, sceneSet),
        showReactions(container, link),
        followRematch(link, (_, next) => location.replace(`#/tv/${next}`)),
        ...(isWaiting ? [followDeal(link.state.view.room)] : []),
      ],
    });
    return () => {
      leave();
      document.documentElement.classList.remove("tv");
    };
  };
}
