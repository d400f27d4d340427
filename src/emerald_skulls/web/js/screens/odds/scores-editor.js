// The controls for entering the scores, the pot and the markers. They are folded away until used.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { textUnder } from "../../parts/rule-wording.js";
import { NO_SCORES, PLAYER_NAMES } from "./url.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").AdviceScores} Scores */

const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/**
 * Seats count from the tumbler, but each player keeps a letter from turn to turn.
 * @param {Scores} scores
 * @param {number} seat
 */
function nameOf({ tumbler, gamblers }, seat) {
  return PLAYER_NAMES[(tumbler + seat) % (gamblers.length + 1)];
}

/**
 * Changes the scores, and leaves the turn as it stands.
 * @param {Calculator} calculator
 * @param {Partial<Scores>} changes
 */
function changeScores({ question: { scores, ending }, change }, changes) {
  change({ ending, scores: { ...(scores ?? NO_SCORES), ...changes } });
}

/**
 * @param {Calculator} calculator
 * @param {number} seat
 * @param {string} on
 */
export function placeMarker(calculator, seat, on) {
  const placed = calculator.question.scores?.markers ?? [];
  changeScores(calculator, { markers: [...placed, { seat, on }] });
}

/** @param {Calculator} calculator */
export function scoresEditor(calculator) {
  const { scores, ending } = calculator.question;
  const forget = {
    class: "button small",
    "data-do": "forget-scores",
    onclick: () => calculator.change({ ending, scores: null }),
  };
  return h(
    "details",
    { class: "odds-scores panel", open: Boolean(scores) },
    h("summary", null, textUnder(calculator.rules, "odds.scores")),
    h(
      "div",
      { class: "stack" },
      playerCount(calculator),
      scores && [
        tumblerRow(calculator, scores),
        scores.gamblers.map((_, index) => gamblerRow(calculator, scores, index + 1)),
        potRow(calculator, scores),
        h("button", forget, t("odds.scores.forget")),
      ],
    ),
  );
}

/** @param {Calculator} calculator */
function playerCount(calculator) {
  const { scores } = calculator.question;
  const { gamblers, markers, tumbler } = scores ?? NO_SCORES;
  return choice({
    name: "players",
    label: t("odds.scores.players"),
    options: PLAYER_COUNTS.map((value) => ({ value, label: String(value) })),
    chosen: scores && gamblers.length + 1,
    choose: (count) =>
      changeScores(calculator, {
        gamblers: Array.from(
          { length: count - 1 },
          (_, index) => gamblers[index] ?? { gears: 0, cubes: 0 },
        ),
        markers: markers.filter(({ seat }) => seat < count),
        tumbler: tumbler < count ? tumbler : 0,
      }),
    hint: t(scores ? "odds.scores.hint" : "odds.scores.invite"),
  });
}

/**
 * @param {Calculator} calculator
 * @param {Scores} scores
 */
function tumblerRow(calculator, scores) {
  const { cubes, ending } = calculator.question;
  return h(
    "fieldset",
    { class: "score-row", "data-seat": 0 },
    h("legend", null, t("odds.scores.tumbler", { player: nameOf(scores, 0) })),
    countField("gears", scores.gears, (gears) => changeScores(calculator, { gears })),
    cubesField(calculator, cubes, (cubes) => calculator.change({ ending, cubes })),
  );
}

/**
 * @param {Calculator} calculator
 * @param {Scores} scores
 * @param {number} seat
 */
function gamblerRow(calculator, scores, seat) {
  const own = scores.gamblers[seat - 1];

  /** @param {Partial<typeof own>} changes */
  function set(changes) {
    const gamblers = scores.gamblers.map((each) => (each === own ? { ...own, ...changes } : each));
    changeScores(calculator, { gamblers });
  }

  return h(
    "fieldset",
    { class: "score-row", "data-seat": seat },
    h("legend", null, t("odds.scores.player", { player: nameOf(scores, seat) })),
    countField("gears", own.gears, (gears) => set({ gears })),
    cubesField(calculator, own.cubes, (cubes) => set({ cubes })),
    markersEditor(calculator, scores, seat),
  );
}

/**
 * Under rules without cubes there is no field, unless the address gave a count to take away.
 * @param {Calculator} calculator
 * @param {number} count
 * @param {(count: number) => void} set
 */
function cubesField({ rules }, count, set) {
  return (count > 0 || rules.rerolls.includes("cube")) && countField("cubes", count, set);
}

/**
 * A gambler's placed markers, which a tap takes back, and a menu that places another.
 * @param {Calculator} calculator
 * @param {Scores} scores
 * @param {number} seat
 */
function markersEditor(calculator, { markers }, seat) {
  const { rules } = calculator;
  const own = markers.filter((marker) => marker.seat === seat);
  const sides = rules.cards.flatMap((card) => [rules.deck[card].left, rules.deck[card].right]);

  /** @param {Scores["markers"][number]} marker */
  function placed(marker) {
    const side = sideName(rules, marker.on);
    const props = {
      class: "button small",
      "data-do": "take-marker",
      "aria-label": t("odds.scores.take_marker", { side }),
      onclick: () =>
        changeScores(calculator, { markers: markers.filter((other) => other !== marker) }),
    };
    return h("button", props, side, " ×");
  }

  const menu = {
    name: "marker",
    value: "",
    "aria-label": t("odds.scores.add_marker"),
    /** @param {{target: HTMLSelectElement}} event */
    onchange: ({ target }) => placeMarker(calculator, seat, target.value),
  };
  const options = [
    h("option", { value: "" }, t("odds.scores.add_marker")),
    sides.map((side) => h("option", { value: side }, sideName(rules, side))),
  ];
  return h(
    "div",
    { class: "score-markers" },
    own.map(placed),
    own.length < rules.markers && h("select", menu, options),
  );
}

/**
 * A side's name. A link may hold a side that the rules don't know, which is shown as it is written.
 * @param {Calculator["rules"]} rules
 * @param {string} side
 */
export function sideName({ bets }, side) {
  return Object.keys(bets).includes(side) ? text(bets[side].name) : side;
}

/**
 * @param {Calculator} calculator
 * @param {Scores} scores
 */
function potRow(calculator, scores) {
  const props = {
    placeholder: scores.pot === null ? calculator.advice?.win?.pot : null,
    max: 999,
  };
  return h(
    "div",
    { class: "score-row" },
    numberField("pot", scores.pot, props, (pot) => changeScores(calculator, { pot })),
    h("p", { class: "hint" }, t("odds.scores.pot.hint")),
  );
}

/**
 * @param {"gears" | "cubes"} name
 * @param {number} count
 * @param {(count: number) => void} set
 */
function countField(name, count, set) {
  const props = { placeholder: 0, max: name === "cubes" ? 99 : 999 };
  return numberField(name, count || null, props, (typed) => set(typed ?? 0));
}

/**
 * @param {string} name
 * @param {number | null} number null leaves the field empty
 * @param {import("../../base/dom.js").Props} props
 * @param {(number: number | null) => void} set
 */
function numberField(name, number, props, set) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.reportValidity()) set(target.value === "" ? null : Number(target.value));
  }

  const value = String(number ?? "");
  return h(
    "label",
    { class: "field" },
    t(`odds.scores.${name}`),
    h("input", { ...props, type: "number", inputmode: "numeric", min: 0, name, value, onchange }),
  );
}
