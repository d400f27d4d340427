// The section of a club's screen with its members, the founder's controls and the way to leave.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { goblin } from "../../parts/board/goblin.js";

/** @typedef {import("#server").ClubView} Club */
/** @typedef {import("./screen.js").ClubPage} ClubPage */

/**
 * @param {ClubPage} page
 * @returns {import("./screen.js").Section}
 */
export function membersSection(page) {
  return {
    draw: (club) => [
      h(
        "details",
        { class: "panel club-members" },
        h("summary", null, t("club.members")),
        h(
          "ul",
          { class: "club-rows" },
          club.members.map((member) => memberRow(member, club, page)),
        ),
      ),
      h(
        "div",
        { class: "button-row" },
        club.you === club.founder && [
          changeButton(page, "club.new_season", "/seasons", { after: club.season }),
          changeButton(page, "club.new_link", "/link", {}),
        ],
        club.you !== null && leaveButton(club, page),
      ),
    ],
  };
}

/**
 * @param {import("#server").ClubMember} member
 * @param {Club} club
 * @param {ClubPage} page
 */
function memberRow({ number, name, goblin: look }, { you, founder }, page) {
  return h(
    "li",
    { key: number },
    goblin(look),
    h("span", { class: "club-row-text" }, h("bdi", null, name)),
    number === founder && h("span", { class: "tag" }, t("club.founder")),
    you === founder &&
      number !== you && [
        changeButton(page, "club.hand_on", "/hand-on", { member: number }, name),
        changeButton(page, "club.remove", "/remove", { member: number }, name),
      ],
  );
}

/**
 * A button that asks, and then posts to one of the founder's routes.
 * @param {ClubPage} page
 * @param {string} topic
 * @param {string} route
 * @param {object} body
 * @param {string} [name] of the member concerned
 */
function changeButton(page, topic, route, body, name) {
  const act = () => page.call("POST", route, body).then(page.refresh);
  const onclick = () => page.ask(topic, { name }, act);
  return h("button", { class: "button small", onclick }, t(topic));
}

/**
 * @param {Club} club
 * @param {ClubPage} page
 */
function leaveButton({ members, you, founder }, page) {
  async function leave() {
    await page.call("POST", "/leave", {});
    location.hash = "#/clubs";
  }
  const heir = members.find((member) => member.number !== you);
  const last = !heir;
  const onclick = () =>
    page.ask("club.leave", { last, heir: you === founder && heir?.name }, leave);
  return h("button", { class: "button small quiet", onclick }, t("club.leave"));
}
