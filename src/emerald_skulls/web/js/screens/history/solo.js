// The solo part of My games: scores against par, and what mistakes have cost.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { callApi, tablePath } from "../../net/api.js";
import { retryNote } from "../../parts/controls/retry-note.js";
import { settingText } from "../../parts/rulesets/wording.js";
import { amendGame, gamesOfKind, ownGames, playedGames } from "../../parts/solo-history.js";
import { gamesTable, mistakes, scores, totals } from "./progress.js";

/** @typedef {import("../../parts/solo-history.js").Played} Played */
/** @typedef {import("#server").Refusal} Refusal */
/** @typedef {Map<string, import("#server").RulesView>} RulesByKind */

/**
 * A screen draws `sections()`, calls `fillIn` once it has the games, and `stop` on leaving.
 * @param {() => void} draw
 */
export function soloHistory(draw) {
  /** @type {string | null} */
  let chosenKind = null;
  let mounted = true;
  /** @type {Refusal | null} */
  let refusal = null;
  /** @type {RulesByKind} */
  const rulesOf = new Map();

  /** Fetches the rules of each kind that chose its cards, since a game keeps only their ids. */
  async function nameTheCards() {
    const chosen = playedGames().filter(({ kind, rules }) => rules.cards && kind !== "par");
    for (const kind of new Set(chosen.map((game) => game.kind))) {
      if (!mounted || rulesOf.has(kind)) continue;
      const rules = await fetchRules(kind).catch(() => null);
      if (rules) rulesOf.set(kind, rules);
      draw();
    }
  }

  /** Fetches the missing reviews, latest first. One at a time, so as not to flood the server. */
  async function reviewTheRest() {
    refusal = null;
    const waiting = playedGames().filter((game) => game.mistakes == null && !game.gone);
    draw();
    for (const game of waiting.reverse()) {
      if (!mounted || refusal) return;
      refusal = await review(game);
      draw();
    }
  }

  /** @param {string} chosen */
  function choose(chosen) {
    chosenKind = chosen;
    draw();
  }

  function sections() {
    const kind = chosenKind ?? playedGames().pop()?.kind ?? "";
    const games = gamesOfKind(kind);
    const own = ownGames(games);
    if (games.length === 0) return null;
    return [
      h("header", null, h("h2", null, t("history.title")), kindChoice(kind, rulesOf, choose)),
      own.length > 0 && totals(own),
      refusal && retryNote("history.unreviewed", refusal, reviewTheRest),
      own.length > 0 && [scores(own), mistakes(own)],
      gamesTable(games),
      own.length < games.length && h("p", { class: "hint" }, t("history.stood_in.hint")),
    ];
  }

  function stop() {
    mounted = false;
  }

  return { sections, fillIn: () => Promise.all([nameTheCards(), reviewTheRest()]), stop };
}

/**
 * @param {string} kind the JSON of a game's house rules
 * @returns {Promise<import("#server").RulesView>}
 */
async function fetchRules(kind) {
  return callApi("POST", "api/rulesets/view", { body: { rules: JSON.parse(kind) } });
}

/**
 * @param {Played} game
 * @returns {Promise<Refusal | null>} a refusal that may pass
 */
async function review({ id, code }) {
  try {
    /** @type {import("#server").FileReview} */
    const { players } = await callApi("GET", tablePath(code, "/review"));
    amendGame(id, { mistakes: Math.max(0, players[0].mistakes) });
  } catch (fault) {
    const refusal = /** @type {Refusal} */ (fault);
    if (refusal.error !== "no_such_table") return refusal;
    amendGame(id, { gone: true });
  }
  return null;
}

/**
 * Chooses which rules' games are shown, since scores under different rules can't be compared.
 * @param {string} chosen
 * @param {RulesByKind} rulesOf
 * @param {(kind: string) => void} choose
 */
function kindChoice(chosen, rulesOf, choose) {
  const kinds = new Map(playedGames().map((game) => [game.kind, rulesLabel(game, rulesOf)]));
  if (kinds.size === 1) return h("p", { class: "muted" }, kinds.get(chosen));
  const select = {
    name: "kind",
    "aria-label": t("app.ruleset"),
    value: chosen,
    onchange: (/** @type {{target: HTMLSelectElement}} */ event) => choose(event.target.value),
  };
  // A ruleset that was edited keeps its name, so its versions are numbered in the order played.
  const options = [...kinds].map(([value, label]) => {
    const namesakes = [...kinds.keys()].filter((kind) => kinds.get(kind) === label);
    const number = namesakes.length > 1 ? ` (${namesakes.indexOf(value) + 1})` : "";
    return h("option", { value }, label + number);
  });
  return h("select", select, options);
}

/**
 * @param {Played} game
 * @param {RulesByKind} rulesOf
 */
function rulesLabel({ kind, rules: { title, pot } }, rulesOf) {
  const rules = rulesOf.get(kind);
  const cards = rules && t("history.cards", { cards: settingText("cards", rules.cards, rules) });
  return [text(title), t("history.pot", { pot }), cards].filter(Boolean).join(" · ");
}
