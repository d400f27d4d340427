// Calls the server's HTTP routes, and reads the table codes that go in them.

/** @typedef {import("#server").ServerInfo} Server */

/** @type {import("#server").Refusal} */
export const OFFLINE = { error: "offline", message: "The server cannot be reached.", details: {} };

const TIMEOUT_MS = 15000;

/**
 * @param {string} code
 * @param {string} [rest]
 */
export function tablePath(code, rest = "") {
  return `api/tables/${encodeURIComponent(code)}${rest}`;
}

function pageFolder() {
  return location.origin + location.pathname.replace(/[^/]*$/, "");
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {{body?: object, token?: string | null, headers?: Record<string, string>}} [options]
 * @returns {Promise<any>} the answer; rejects with a Refusal
 */
export async function callApi(method, path, { body, token, headers: more } = {}) {
  // The server takes the profile's cookie only with this header, which no other site can send.
  const headers = new Headers({ "X-Page-Address": pageFolder(), ...more });
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const request = {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: timeout.signal,
  };
  // Without no-store, a browser holds a request back while another to that address is under way.
  const response = await fetch(path, { ...request, cache: "no-store" }).catch(() => null);
  // A proxy whose server is down answers with a page of its own, which is no JSON.
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && answer) return answer;
  throw answer?.error ? answer : OFFLINE;
}

/**
 * Fetches a table without counting as present at it, which would set its bots playing.
 * @param {string} code
 * @param {string | null} token
 * @returns {Promise<import("#server").TableSeen>}
 */
export function peekAtTable(code, token) {
  return callApi("GET", tablePath(code, "?peek=true"), { token });
}

/** @type {Server | null} */
let server = null;

/** @returns {Promise<Server>} */
export async function fetchServerInfo({ afresh = false } = {}) {
  if (afresh || !server) server = await callApi("GET", "api/server");
  return /** @type {Server} */ (server);
}

/**
 * The table code in whatever someone typed or pasted: any case, spaces, full-width letters, a
 * whole invite link, or a chat message around one.
 * @param {string} typed
 */
export function readCode(typed) {
  const plain = typed.normalize("NFKC").toUpperCase();
  const inLink = /#\/TV?\/([A-Z0-9]+)/.exec(plain);
  return inLink ? inLink[1] : plain.replace(/[^A-Z0-9]/g, "");
}
