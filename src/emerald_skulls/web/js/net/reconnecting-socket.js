// A WebSocket that reconnects after a close, after silence, and when a phone wakes.

/** The silence after which a socket counts as dead. The server pings a quiet one every 2 s. */
const DEAD_AFTER_MS = 6000;
const DOUBTFUL_AFTER_MS = 2500;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 1500;
const CLOSED_FOR_GOOD = 4000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: import("#server").ServerMessage) => void} received
 * @property {() => void} dropped
 * @property {() => void} ended the server has said that reconnecting is no use
 */

/**
 * @param {string} path from the page
 * @param {SocketListener} listener
 */
export function openReconnectingSocket(path, listener) {
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  const lifetime = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  // Uses the wall clock, because performance.now() can stand still while a phone sleeps.
  let lastMessageAt = 0;
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;

  function connect() {
    lastMessageAt = Date.now();
    socket = new WebSocket(address);
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => {
      lastMessageAt = Date.now();
      const message = JSON.parse(data);
      if (message.type !== "refused") retryMs = FIRST_RETRY_MS;
      listener.received(message);
    };
    socket.onclose = ({ code }) => {
      if (code === CLOSED_FOR_GOOD) {
        close();
        listener.ended();
        return;
      }
      // The jitter keeps a restarted server from being hit by every page at once.
      reconnect(retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  function disconnect() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function reconnect(delayMs = 0) {
    disconnect();
    retry = window.setTimeout(connect, delayMs);
    listener.dropped();
  }

  function checkOnWake() {
    if (document.hidden) return;
    if (!socket || Date.now() - lastMessageAt > DOUBTFUL_AFTER_MS) reconnect();
  }

  function close() {
    disconnect();
    clearInterval(watchdog);
    lifetime.abort();
  }

  const watchdog = setInterval(() => {
    if (socket && Date.now() - lastMessageAt > DEAD_AFTER_MS) reconnect();
  }, 500);
  const { signal } = lifetime;
  document.addEventListener("visibilitychange", checkOnWake, { signal });
  window.addEventListener("pageshow", checkOnWake, { signal });
  // Reconnects on a change of network, which leaves the old socket dead but looking open.
  window.addEventListener("online", () => reconnect(), { signal });
  window.addEventListener("offline", () => reconnect(), { signal });
  connect();

  return {
    close,
    /** @param {import("#server").ClientMessage} message dropped if the socket is not open */
    send(message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
  };
}
