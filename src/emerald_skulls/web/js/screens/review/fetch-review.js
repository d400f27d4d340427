// Fetches a game's review from the server, and reports its progress.

import { OFFLINE, tablePath } from "../../net/api.js";
import { upload } from "../../net/upload.js";

/** @typedef {import("#server").ReviewResult} Reviewed */

const QUERY = "stream=true&measure=win_chance";

/**
 * Streams the review of a table or of a record. A file goes as bytes: the server detects the
 * encoding.
 * @param {string | File} source a table's code, or a record
 * @param {(progress: number | null) => void} onProgress null while it waits in the queue
 * @param {AbortSignal} signal
 * @returns {Promise<Reviewed>} rejects with a Refusal
 */
export function fetchReview(source, onProgress, signal) {
  if (typeof source === "string") {
    return reviewIn(fetch(tablePath(source, `/review?${QUERY}`), { signal }), onProgress);
  }
  const post = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, signal };
  return upload(source, (body) =>
    reviewIn(fetch(`api/reviews?${QUERY}`, { ...post, body }), onProgress),
  );
}

/**
 * @param {Promise<Response>} request
 * @param {(progress: number | null) => void} onProgress
 * @returns {Promise<Reviewed>}
 */
async function reviewIn(request, onProgress) {
  const last = await request.then((response) => lastLine(response, onProgress)).catch(() => null);
  if (last?.review) return last;
  throw last?.error ? last : OFFLINE;
}

/**
 * @param {Response} response lines of JSON, or a refusal
 * @param {(progress: number | null) => void} onProgress
 */
async function lastLine(response, onProgress) {
  if (!response.ok || !response.body) return response.json();
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (!("progress" in message)) return message;
      onProgress(message.progress);
    }
  }
  return null;
}
