// Calls a club's routes, which take its link in a header.

import { callApi } from "../../net/api.js";

/** @typedef {(method: "GET" | "POST", route: string, body?: object) => Promise<any>} ClubCall */

/**
 * @param {string} link
 * @returns {ClubCall} its `route` is what follows `api/club`; it rejects with a Refusal
 */
export function clubCalls(link) {
  return (method, route, body) =>
    callApi(method, `api/club${route}`, { body, headers: { "X-Club-Link": link } });
}
