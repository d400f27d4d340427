// A club night on a phone, at #/night/LINK: checking in, waiting for a seat, and the standings.
// It goes to the player's table by itself, unless `?from=CODE` says that they have come from there.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { preload } from "../../base/preload.js";
import { loadStyles } from "../../base/styles.js";
import { keepAwake } from "../../base/wake-lock.js";
import { fetchServerInfo } from "../../net/api.js";
import { ensureProfile, myProfile } from "../../net/profile.js";
import { nameField, requestForm } from "../../parts/controls/form.js";
import { linkToCopy } from "../../parts/controls/link-to-copy.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { showRefusal } from "../../parts/controls/toast.js";
import { addressChooser, inviteBase } from "../../parts/invite-address.js";
import {
  nameTags,
  progress,
  standingsList,
  tableCards,
  troubleLine,
  troubleNotice,
  winnerPanel,
} from "./boards.js";
import { checkOutButton, closeButton, dealPanel } from "./founder.js";
import { checkInCode } from "./invite.js";
import { watchNight } from "./watch.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * What each part of the page is given.
 * @typedef {object} Page
 * @property {import("#server").NightView} night
 * @property {boolean} running whether this is the founder, and the night goes on
 * @property {(route: string, body?: object) => void} send
 * @property {(verb: string, warning: string, act: () => void) => void} confirm
 */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const styles = loadStyles("css/screens/night/phone.css");
  const [server, profile] = await Promise.all([fetchServerInfo(), myProfile(), styles]);

  return (container, link, query) => {
    const cameFrom = new URLSearchParams(query).get("from");
    const form = requestForm(draw);
    const qrCode = checkInCode(server, draw);
    /** @type {Child} */
    let question = null;

    const watch = watchNight(link, () => {
      const table = watch.night?.you?.table;
      if (table && table !== cameFrom) location.replace(`#/t/${table}`);
      draw();
    });

    /** @param {Child} dialog */
    function ask(dialog) {
      question = dialog;
      draw();
    }

    /** @param {Record<string, string>} fields */
    async function checkIn({ name }) {
      if (!profile) await ensureProfile(name);
      await watch.send("/check-in");
    }

    /** @param {Page} page */
    function checkInPanel({ night }) {
      const button = { class: "button primary large", "data-night": "check-in" };
      const fields = profile || night.you ? null : nameField();
      return h(
        "section",
        { key: "check-in", class: "panel" },
        form(checkIn, fields, h("button", button, t("night.check_in"))),
        !night.you && h("p", { class: "hint" }, t("night.check_in.joins")),
      );
    }

    /** @param {Page} page */
    function invitePanel({ night }) {
      const base = inviteBase(server);
      const wording = { label: t("night.link"), copied: t("lobby.invite.copied") };
      return panel(
        "invite",
        t("night.scan"),
        qrCode(night),
        base && linkToCopy(`${base}#/night/${night.link}`, wording),
        addressChooser(server, draw),
      );
    }

    function draw() {
      const { night } = watch;
      if (!night) return render(container, troubleNotice(watch));
      /** @type {Page} */
      const page = {
        night,
        running: Boolean(night.you?.founder) && !night.over,
        send: (route, body) => watch.send(route, body).catch(showRefusal),
        confirm: (verb, warning, act) => ask(confirmation(verb, warning, act, () => ask(null))),
      };
      const yourPanel = night.you?.present || night.you?.table ? ownPanel : checkInPanel;
      const parts = [
        heading(night),
        troubleLine(watch),
        !night.over && closedNote(night),
        night.over ? winnerPanel(night) : yourPanel(page),
        page.running && dealPanel(page),
        page.running && night.round === 0 && invitePanel(page),
        boards(page),
        page.running && night.round > 0 && invitePanel(page),
        howItCounts(),
        night.you && h("a", { class: "button", href: `#/club/${night.club.id}` }, t("night.club")),
      ];
      render(container, h("div", { class: "night stack" }, parts), question);
    }

    // The table's files are fetched meanwhile, so that forty phones don't all ask at the deal.
    preload("js/screens/room/screen.js", "js/screens/table/screen.js");
    const stops = [watch.stop, keepAwake(), onLanguageChange(draw)];
    return () => {
      for (const stop of stops) stop();
    };
  };
}

/** @param {import("#server").NightView} night */
function heading(night) {
  return h(
    "header",
    null,
    h("h1", null, h("bdi", null, night.club.name)),
    h("p", { class: "muted" }, `${t("night.title")} · ${progress(night)}`),
  );
}

/**
 * Tells the players of a closed table why they are back here.
 * @param {import("#server").NightView} night
 */
function closedNote({ tables, you }) {
  const own = tables.find(({ seats }) => seats.some(({ member }) => member === you?.member));
  const note = { key: "closed", class: "panel", role: "status", "data-night": "closed" };
  return own?.stage === "closed" && h("p", note, t("night.closed.yours"));
}

/** @param {Page} page */
function ownPanel({ night: { you }, send }) {
  const leave = {
    class: "button small",
    "data-night": "leave",
    onclick: () => send("/check-out", { member: you?.member }),
  };
  const back = { class: "button primary large", href: `#/t/${you?.table}` };
  return h(
    "section",
    { key: "own", class: "panel night-own" },
    you?.table
      ? h("a", back, t("night.to_table"))
      : [h("h2", null, t("night.checked_in")), h("p", null, t("night.checked_in.hint"))],
    you?.present
      ? h("button", leave, t("night.leave"))
      : h("p", { class: "hint" }, t("night.last_round")),
  );
}

/** @param {Page} page */
function boards(page) {
  const { night, running } = page;
  const { over, present, round, standings } = night;
  const watchQuery = night.you?.present ? "?waiting" : "";
  /** @param {import("#server").NightTable} table */
  const tableActions = (table) =>
    h(
      "footer",
      null,
      h("a", { href: `#/tv/${table.code}${watchQuery}`, target: "_blank" }, t("night.watch")),
      running && table.stage === "playing" && closeButton(page, table),
    );
  return [
    standings.length > 0 && panel("standings", t("night.standings"), standingsList(night)),
    round > 0 && panel("tables", t("night.round", { round }), tableCards(night, tableActions)),
    !over &&
      panel(
        "present",
        t("night.present", { count: present.length }),
        nameTags(present, (person) => running && checkOutButton(page, person)),
      ),
  ];
}

/**
 * @param {string} key
 * @param {string} title
 * @param {...Child} contents
 */
function panel(key, title, ...contents) {
  return h("section", { key, class: "panel stack" }, h("h2", null, title), contents);
}

function howItCounts() {
  const rules = ["points", "missed", "ties", "closed"];
  return h(
    "details",
    { key: "counting", class: "panel night-counting" },
    h("summary", null, t("night.counting")),
    rules.map((rule) => h("p", null, t(`night.counting.${rule}`))),
  );
}

/**
 * @param {string} verb
 * @param {string} warning
 * @param {() => void} act
 * @param {() => void} onclose
 */
function confirmation(verb, warning, act, onclose) {
  /** @param {Event} event */
  function agree(event) {
    closeModal(event);
    act();
  }
  const buttons = h(
    "div",
    { class: "night-actions" },
    h("button", { class: "button", onclick: closeModal }, t("menu.cancel")),
    h("button", { class: "button danger", "data-night": "confirm", onclick: agree }, verb),
  );
  return modal(
    { title: verb, onclose },
    h("div", { class: "stack" }, h("p", null, warning), buttons),
  );
}
