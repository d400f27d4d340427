// Keeps the server's answer to a question that changes with every tap.

import { callApi } from "../../net/api.js";

/** @typedef {import("#server").Refusal} Refusal */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

/**
 * Asks once the question has stood for a moment, and drops the answers to earlier questions. It
 * keeps trying while the server is busy or out of reach.
 * @template Answer
 */
export class LatestAnswer {
  /** @type {Answer | null} the latest that came, which may be to an earlier question */
  answer = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** Whether the present question has no answer yet. */
  waiting = true;

  /**
   * @param {string} path a POST route
   * @param {() => void} redraw
   */
  constructor(path, redraw) {
    this.path = path;
    this.redraw = redraw;
    this.question = "";
    this.timer = 0;
    this.attempts = 0;
  }

  /** @param {object} body asking the same again does nothing */
  ask(body) {
    const question = JSON.stringify(body);
    if (question === this.question) return;
    this.stop();
    this.question = question;
    this.waiting = true;
    this.timer = window.setTimeout(() => this.send(body), PAUSE_MS);
  }

  stop() {
    clearTimeout(this.timer);
    this.question = "";
    this.attempts += 1;
  }

  /** @param {object} body */
  async send(body) {
    const attempt = ++this.attempts;
    const outcome = await callApi("POST", this.path, { body }).then(
      (answer) => ({ answer, refusal: null }),
      (/** @type {Refusal} */ refusal) => ({ answer: this.answer, refusal }),
    );
    if (attempt !== this.attempts) return;
    this.answer = outcome.answer;
    this.refusal = outcome.refusal;
    this.waiting = outcome.refusal !== null && outcome.refusal.error !== "bad_rules";
    if (this.waiting) this.timer = window.setTimeout(() => this.send(body), RETRY_MS);
    this.redraw();
  }
}
