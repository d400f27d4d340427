// #/tv/CODE: a table on a television. It never has a seat, even in a browser that holds one.

import { barShelf } from "../bar.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { aboutServer } from "../net/api.js";
import { showReactions } from "../reactions/reactions.js";
import { followRematch } from "../room/duties.js";
import { keepDrawn, SCENES, showScenes } from "../room/scenes.js";
import { stayAtTable } from "../room/stay.js";
import { loadStyles } from "../styles.js";
import { mountTable } from "../table/screen.js";
import { tvLobby } from "./lobby.js";
import { tvTable } from "./table.js";

/** @typedef {import("../types.js").TableLink} TableLink */

const SCENE_OF_STAGE = { lobby: "lobby", playing: "table", over: "standings" };

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  const sheets = ["room", "company", "reactions", "board/board", "tv/tv"];
  const styles = loadStyles(...sheets.map((name) => `css/${name}.css`));
  const [server] = await Promise.all([aboutServer({ afresh: true }), styles]);

  /** @type {import("../room/scenes.js").Programme} */
  const programme = {
    sceneFor: ({ view }) => SCENE_OF_STAGE[view.room.stage],
    scenes: {
      lobby:
        async () =>
        (container, { link }) =>
          keepDrawn(link, () => render(container, tvLobby(link.state.view, server))),
      table:
        async () =>
        (container, { link }) =>
          mountTable(container, link, (outlook) => tvTable(outlook, server)),
      standings: SCENES.standings,
    },
  };

  return (container, typed) => {
    document.documentElement.classList.add("tv");
    const leave = stayAtTable(container, typed, {
      tokenFor: () => null,
      arrive: (link, reconnect) => [
        offerFullScreen(link),
        showScenes(container, { link, reconnect, openMenu() {} }, programme),
        showReactions(container, link),
        followRematch(link, (_, next) => location.replace(`#/tv/${next}`)),
      ],
    });
    return () => {
      leave();
      document.documentElement.classList.remove("tv");
    };
  };
}

/** @param {TableLink} link */
function offerFullScreen(link) {
  const shelf = barShelf();
  // compat: where it is missing there is no button
  const possible = document.fullscreenEnabled;
  function toggle() {
    // compat: only offered where it is possible
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen(); // compat: likewise
  }
  const props = { class: "button quiet small", onclick: toggle };
  const stop = keepDrawn(link, () => render(shelf, possible && h("button", props, t("tv.full"))));
  return () => {
    stop();
    shelf.remove();
  };
}
