// Reads an address that has been through a chat app.
//
// Apps add their parameters to the very end, after "?" or "&" alike, or add a second "#". They also
// take the punctuation that follows a link for a part of it. A comma stays: a board may end in one.

const SENTENCE_AFTER = /[，。、；：！？（）「」”].*$|[\s.!;)\]>"']+$/;

/** @param {string} hash */
function decoded(hash) {
  try {
    return decodeURI(hash);
  } catch {
    return hash;
  }
}

/**
 * Splits a hash into the path that names a screen, and its parameters. A screen ignores the
 * parameters that it doesn't know.
 * @param {string} hash
 * @returns {{path: string, query: string}}
 */
export function readHash(hash) {
  const [, own = ""] = decoded(hash).replace(SENTENCE_AFTER, "").split("#");
  const [path, ...parameters] = own.split(/&amp;|[?&]/);
  return { path: `#${path}`, query: parameters.filter(Boolean).join("&") };
}
