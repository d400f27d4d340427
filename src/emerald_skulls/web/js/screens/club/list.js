// The screen at #/clubs: this profile's clubs, and the form that founds one.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi } from "../../net/api.js";
import { ensureProfile, myProfile } from "../../net/profile.js";
import { field, nameField, requestForm } from "../../parts/controls/form.js";

/** @typedef {import("#server").ListedClub} ListedClub */

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [profile] = await Promise.all([myProfile(), loadStyles("css/screens/club/club.css")]);
  /** @type {import("#server").MyClubs} */
  const { clubs } = profile ? await callApi("GET", "api/clubs") : { clubs: [] };
  return (container) => mountList(container, clubs, Boolean(profile));
}

/**
 * @param {HTMLElement} container
 * @param {ListedClub[]} clubs
 * @param {boolean} hasProfile
 */
function mountList(container, clubs, hasProfile) {
  const form = requestForm(draw);

  function draw() {
    const fields = [
      field(t("club.name"), { name: "club", placeholder: t("club.name.example") }),
      !hasProfile && nameField(),
    ];
    const look = ["button", "large", !clubs.length && "primary"];
    render(
      container,
      h(
        "div",
        { class: "club stack" },
        h("header", null, h("h1", null, t("club.list")), h("p", null, t("club.about"))),
        clubs.length > 0 && h("ul", { class: "club-rows panel" }, clubs.map(clubRow)),
        h(
          "section",
          { class: "panel stack" },
          h("h2", null, t("club.found")),
          form(foundClub, fields, h("button", { class: look }, t("club.found.go"))),
        ),
        h("p", { class: "hint" }, t("club.how_to_join")),
      ),
    );
  }

  draw();
  return onLanguageChange(draw);
}

/** @param {Record<string, string>} fields with a `name` only if this browser has no profile */
async function foundClub({ club, name }) {
  if (name !== undefined) await ensureProfile(name);
  /** @type {import("#server").ClubView} */
  const { link } = await callApi("POST", "api/clubs", { body: { name: club } });
  location.hash = `#/club/${link}`;
}

/** @param {ListedClub} club */
function clubRow({ link, name, members }) {
  return h(
    "li",
    null,
    h("a", { class: "club-row-text", href: `#/club/${link}` }, h("bdi", null, name)),
    h("span", { class: "muted" }, t("club.size", { count: members })),
  );
}
