// A club's screen, at #/club/LINK. It keeps the club up to date, and lays out its sections.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { ensureProfile, myProfile } from "../../net/profile.js";
import { nameField, requestForm } from "../../parts/controls/form.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import { clubCalls } from "./calls.js";
import { clubDialogs } from "./dialogs.js";
import { gamesSection } from "./games.js";
import { membersSection } from "./members.js";
import { nightSection } from "./night.js";
import { seasonSection } from "./season.js";
import { tablesSection } from "./tables.js";

/** @typedef {import("#server").ClubView} Club */
/** @typedef {import("#server").Refusal} Refusal */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * What the screen gives each of its sections.
 * @typedef {object} ClubPage
 * @property {import("./calls.js").ClubCall} call
 * @property {() => void} redraw
 * @property {() => Promise<void>} refresh fetches the club, and every section's data, again
 * @property {import("./dialogs.js").Ask} ask
 * @property {number | null} season the past season that is showing, if any
 */
/**
 * @typedef {object} Section
 * @property {(club: Club) => Promise<void>} [fetch]
 * @property {(club: Club) => Child} draw
 * @property {() => Child} [banner] what can't wait, and so stands above every section
 */

/** @type {((page: ClubPage) => Section)[]} from the top of the screen down */
const SECTIONS = [tablesSection, seasonSection, nightSection, gamesSection, membersSection];

const REFRESH_MS = 5000;

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const styles = loadStyles("css/screens/club/club.css", "css/parts/board/board.css");
  const [server, profile] = await Promise.all([fetchServerInfo(), myProfile(), styles]);
  return (container, link) => mountClub(container, link, server, Boolean(profile));
}

/**
 * @param {HTMLElement} container
 * @param {string} link
 * @param {import("#server").ServerInfo} server
 * @param {boolean} hasProfile
 */
function mountClub(container, link, server, hasProfile) {
  /** @type {Club | null} */
  let club = null;
  /** @type {Refusal | null} */
  let refusal = null;
  let refreshing = Promise.resolve();
  let timer = 0;
  let mounted = true;

  const call = clubCalls(link);
  const dialogs = clubDialogs({ call, redraw, server });
  /** @type {ClubPage} */
  const page = { call, redraw, refresh, ask: dialogs.ask, season: null };
  const sections = SECTIONS.map((section) => section(page));
  const form = requestForm(redraw);

  /** One refresh follows another, so that a slow answer never replaces a newer one. */
  function refresh() {
    refreshing = refreshing.then(fetchAll);
    return refreshing;
  }

  async function fetchAll() {
    if (!mounted) return;
    try {
      /** @type {Club} */
      const fetched = await call("GET", "");
      await Promise.all(sections.map((section) => section.fetch?.(fetched)));
      [club, refusal] = [fetched, null];
    } catch (why) {
      if (why instanceof Error) throw why;
      refusal = /** @type {Refusal} */ (why);
      if (refusal.error === "no_such_club") club = null;
    }
    redraw();
    clearTimeout(timer);
    if (refusal?.error !== "no_such_club") timer = window.setTimeout(refreshIfSeen, REFRESH_MS);
  }

  function refreshIfSeen() {
    if (!document.hidden) refresh();
  }

  /** @param {Record<string, string>} fields */
  async function join({ name }) {
    if (!hasProfile) await ensureProfile(name);
    await call("POST", "/join", {});
    await refresh();
  }

  function joinPanel() {
    const button = h("button", { class: "button primary large" }, t("club.join"));
    const fields = [h("p", null, t("club.join.about")), !hasProfile && nameField()];
    return h("section", { class: "panel" }, form(join, fields, button));
  }

  /** @param {Club} shown */
  function clubPage(shown) {
    return h(
      "div",
      { class: "club stack" },
      heading(shown, dialogs.invite),
      refusal && h("p", { class: "refusal", role: "status" }, refusalText(refusal)),
      shown.you === null && joinPanel(),
      sections.map((section) => section.banner?.()),
      sections.map((section) => section.draw(shown)),
      dialogs.draw(),
    );
  }

  function redraw() {
    if (mounted) render(container, club ? clubPage(club) : noClub(refusal));
  }

  redraw();
  refresh();
  document.addEventListener("visibilitychange", refreshIfSeen);
  const stopTranslating = onLanguageChange(redraw);
  return () => {
    mounted = false;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", refreshIfSeen);
    stopTranslating();
  };
}

/**
 * @param {Club} club
 * @param {() => void} invite
 */
function heading({ name, members }, invite) {
  return h(
    "header",
    { class: "club-heading" },
    h(
      "div",
      null,
      h("h1", null, h("bdi", null, name)),
      h("p", null, t("club.size", { count: members.length })),
    ),
    h("button", { class: "button brass", onclick: invite }, t("club.invite")),
  );
}

/** @param {Refusal | null} refusal */
function noClub(refusal) {
  if (!refusal) return notice(t("club.title"), t("club.loading"));
  const mine = h("a", { class: "button", href: "#/clubs" }, t("club.list"));
  return notice(t("club.refused"), refusalText(refusal), mine);
}
