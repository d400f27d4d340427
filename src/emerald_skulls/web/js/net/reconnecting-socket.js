// A WebSocket that stays up: it redials after a close, after silence, and when a phone wakes.

/** The server pings a quiet line every 2 s, so a line that is silent for much longer is dead. */
const DEAD_AFTER_MS = 6000;
const DOUBTFUL_AFTER_MS = 2500;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 1500;
const CLOSED_FOR_GOOD = 4000;

/**
 * @typedef {object} LineListener
 * @property {() => void} opened
 * @property {(message: any) => void} heard
 * @property {() => void} dropped
 * @property {() => void} ended the server has said that calling again is no use
 */

/**
 * @param {string} path from the page
 * @param {LineListener} listener
 */
export function openLine(path, listener) {
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  const lifetime = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  // By the wall clock, because performance.now() can stand still while a phone sleeps.
  let lastHeard = 0;
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;

  function dial() {
    lastHeard = Date.now();
    socket = new WebSocket(address);
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => {
      lastHeard = Date.now();
      const message = JSON.parse(data);
      if (message.type !== "refused") retryMs = FIRST_RETRY_MS;
      listener.heard(message);
    };
    socket.onclose = ({ code }) => {
      if (code === CLOSED_FOR_GOOD) {
        close();
        listener.ended();
        return;
      }
      // The jitter keeps a restarted server from being called by every page at once.
      redial(retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function redial(delayMs = 0) {
    hangUp();
    retry = window.setTimeout(dial, delayMs);
    listener.dropped();
  }

  function wake() {
    if (document.hidden) return;
    if (!socket || Date.now() - lastHeard > DOUBTFUL_AFTER_MS) redial();
  }

  function close() {
    hangUp();
    clearInterval(watchdog);
    lifetime.abort();
  }

  const watchdog = setInterval(() => {
    if (socket && Date.now() - lastHeard > DEAD_AFTER_MS) redial();
  }, 500);
  const { signal } = lifetime;
  document.addEventListener("visibilitychange", wake, { signal });
  window.addEventListener("pageshow", wake, { signal });
  // A change of network leaves the old socket looking open, with nobody at its other end.
  window.addEventListener("online", () => redial(), { signal });
  window.addEventListener("offline", () => redial(), { signal });
  dial();

  return {
    close,
    /** @param {object} message dropped if the line is down */
    say(message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
  };
}
