// Lists the turning points, under the numbers that flag them on the chart.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { player } from "./decision.js";
import { scaled, swing } from "./figures.js";
import { unplayedLessons } from "./lessons/list.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * Whether a turning point's reason would give away the answer to a lesson.
 * @param {Viewer} viewer
 * @param {import("#server").TurningPoint} point
 */
function spoils(viewer, { cause, after }) {
  const moments = unplayedLessons(viewer).map(({ decision }) => viewer.review.decisions[decision]);
  return cause === "choice" && moments.some((moment) => [after - 1, after].includes(moment.after));
}

/** @param {Viewer} viewer */
export function turningPoints(viewer) {
  const { review, step } = viewer;
  const items = (review.turning_points ?? []).map((point, place) => {
    const { after, turn, seat, change, cause, why } = point;
    const onclick = () => viewer.goTo(after, { reveal: true });
    return h(
      "li",
      null,
      h(
        "button",
        { class: "turning-point", "aria-current": after === step, onclick },
        h("b", { class: "ordinal" }, place + 1),
        h("small", null, t("table.turn", { turn }), " · ", t(`review.cause.${cause}`)),
        player(viewer, seat),
        swing(scaled(review, change), 0),
        h(
          "span",
          { class: "decision-why" },
          spoils(viewer, point) ? t("review.lesson.in_one") : text(why),
        ),
      ),
    );
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "turning-points" },
      h("h2", null, t("review.turning_points")),
      h("ol", null, items),
    )
  );
}
