// Fetches the server's details again after a lost connection, which may have been a restart.

import { fetchServerInfo } from "../../net/api.js";

/**
 * @param {import("../../net/connection.js").TableLink} link
 * @param {(server: import("#server").ServerInfo) => void} listener
 * @returns {() => void} stops
 */
export function onServerInfo(link, listener) {
  let stale = false;
  let stopped = false;
  const unsubscribe = link.subscribe(async ({ online }) => {
    if (!online) stale = true;
    if (!online || !stale) return;
    stale = false;
    const server = await fetchServerInfo({ afresh: true }).catch(() => null);
    // After a failure, the table's next change brings another try.
    if (!server) stale = true;
    else if (!stopped) listener(server);
  });
  return () => {
    stopped = true;
    unsubscribe();
  };
}
