// Keeps a copy of one table's state in step with the server, and sends it commands.

import { randomHex } from "../base/random.js";
import { OFFLINE, tablePath } from "./api.js";
import { extendLog } from "./event-log.js";
import { openReconnectingSocket } from "./reconnecting-socket.js";

/** @typedef {import("#server").Reaction} Reaction */
/** @typedef {import("#server").Refusal} Refusal */
/** @typedef {import("#server").SentCommand} SentCommand */
/** @typedef {import("#server").ServerMessage} ServerMessage */
/** @typedef {import("#server").TableEvent} TableEvent */

/**
 * A command as a screen gives it. The connection adds its `id`.
 * @typedef {import("#server").CommandDict | WithoutId<import("#server").HostingCommand>} Command
 */

/**
 * @template T
 * @typedef {T extends unknown ? Omit<T, "id"> : never} WithoutId applies to each member of a union
 */

/**
 * A countdown, with its end in the time of performance.now().
 * @typedef {import("#server").ClockView & {endsAt: number}} Clock
 */

/**
 * @typedef {object} TableState
 * @property {number} seq
 * @property {string | null} you null for a spectator
 * @property {import("#server").TableView} view
 * @property {TableEvent[]} log every buy and payout, and the recent events; oldest first
 * @property {Clock | null} clock
 * @property {boolean} online
 */

/**
 * What the page tells the table about its player.
 * @typedef {object} PageStatus
 * @property {boolean} reading a dialog covers the game
 * @property {boolean} newcomer
 * @property {boolean} own_bets no other device may close this one's bets
 */

/**
 * @typedef {object} TableLink
 * @property {TableState} state always the latest; a change makes a new object
 * @property {(command: Command) => Promise<void>} send adds `id` and `seq`; rejects with a Refusal
 * @property {(listener: (state: TableState, events: TableEvent[]) => void) => () => void} subscribe
 *   the listener hears of later changes; `events` is empty when the whole state came anew
 * @property {(changes: Partial<PageStatus>) => void} [setStatus] kept across a reconnection
 * @property {(reaction: Reaction) => void} [react] one that the server finds too many is dropped
 * @property {(listener: (player: string | null, reaction: Reaction) => void) => () => void} [onReaction]
 */

/**
 * @param {string} code
 * @param {string | null} token null for a spectator
 * @param {object} listener
 * @param {(link: TableLink) => void} listener.ready called once, when the first state has come
 * @param {(why: Refusal) => void} listener.unreachable called while the first state fails to come
 * @param {(refusal: Refusal) => void} listener.ended called when no retry can help
 * @returns {() => void} disconnects
 */
export function connect(code, token, { ready, unreachable, ended }) {
  /** @type {TableState} */
  let state;
  let lastUpdate = 0;
  let catchingUp = false;
  let lastRefusal = OFFLINE;
  /** @type {PageStatus} */
  let status = { reading: false, newcomer: false, own_bets: true };
  /** @type {Set<Parameters<TableLink["subscribe"]>[0]>} */
  const subscribers = new Set();
  /** @type {Set<(player: string | null, reaction: Reaction) => void>} */
  const reactionListeners = new Set();
  /** @type {Map<string | number | null, {command: SentCommand, resolve: () => void, reject: (why: Refusal) => void}>} */
  const unanswered = new Map();

  /** @type {TableLink} */
  const link = {
    get state() {
      return state;
    },
    send(fields) {
      if (!state.online) return Promise.reject(OFFLINE);
      // The cast leaves out `draw`, which a replay offers and a live table never does.
      const command = /** @type {SentCommand} */ ({ seq: state.seq, ...fields, id: randomHex(12) });
      return new Promise((resolve, reject) => {
        unanswered.set(command.id, { command, resolve, reject });
        socket.send({ type: "command", command });
      });
    },
    subscribe(subscriber) {
      subscribers.add(subscriber);
      return () => subscribers.delete(subscriber);
    },
    setStatus(changes) {
      const next = { ...status, ...changes };
      if (next.reading === status.reading && next.newcomer === status.newcomer) return;
      status = next;
      socket.send({ type: "status", ...status });
    },
    react: (reaction) => socket.send({ type: "react", reaction }),
    onReaction(listener) {
      reactionListeners.add(listener);
      return () => reactionListeners.delete(listener);
    },
  };

  /**
   * @param {Partial<TableState>} changes
   * @param {TableEvent[]} events
   */
  function change(changes, events = []) {
    state = { ...state, ...changes };
    // Skips those that have left meanwhile, since a subscriber may swap screens.
    for (const subscriber of [...subscribers]) {
      if (subscribers.has(subscriber)) subscriber(state, events);
    }
  }

  function catchUp() {
    catchingUp = true;
    socket.send({ type: "sync" });
  }

  /** @type {{[Message in ServerMessage as Message["type"]]: (message: Message) => void}} */
  const handlers = {
    state({ n, seq, you, view, log, clock }) {
      const before = state;
      lastUpdate = n;
      catchingUp = false;
      if (!before?.online) {
        for (const { command } of unanswered.values()) socket.send({ type: "command", command });
      }
      change({ seq, you, view, log, clock: localClock(clock), online: true });
      if (!before) ready(link);
    },
    update({ n, seq, view, events, clock }) {
      if (catchingUp || !state) return;
      if (n !== lastUpdate + 1) {
        catchUp();
        return;
      }
      lastUpdate = n;
      const log = extendLog(state.log, events);
      change({ seq, view: { ...state.view, ...view }, log, clock: localClock(clock) }, events);
    },
    ping({ nonce, n }) {
      socket.send({ type: "pong", nonce });
      if (n > lastUpdate) catchUp();
    },
    reaction({ player, reaction }) {
      for (const listener of reactionListeners) listener(player, reaction);
    },
    ack({ id }) {
      unanswered.get(id)?.resolve();
      unanswered.delete(id);
    },
    refused({ id, error, message, details }) {
      if (id === null) lastRefusal = { error, message, details };
      unanswered.get(id)?.reject({ error, message, details });
      unanswered.delete(id);
    },
  };

  const socket = openReconnectingSocket(tablePath(code, "/socket"), {
    opened: () => socket.send({ type: "hello", token, ...status }),
    received(message) {
      const handle = /** @type {(message: ServerMessage) => void} */ (handlers[message.type]);
      handle?.(message);
    },
    dropped() {
      if (!state) unreachable(lastRefusal);
      else if (state.online) change({ online: false, clock: null });
      lastRefusal = OFFLINE;
    },
    ended: () => ended(lastRefusal),
  });
  return socket.close;
}

/**
 * @param {import("#server").ClockView | null} clock
 */
function localClock(clock) {
  return clock && { ...clock, endsAt: performance.now() + clock.ms_left };
}
