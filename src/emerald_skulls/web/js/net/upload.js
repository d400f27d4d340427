// Uploads a file that the user chose, which may be the wrong file altogether.

/** The server tells a picture or an archive from this many bytes. */
const TELLING_BYTES = 4096;
const WRONG_KIND = ["not_a_record", "not_a_ruleset"];

/**
 * Sends a file. If it is too large, sends its start too, since "this is a picture" helps more.
 * @template T
 * @param {Blob} file
 * @param {(body: Blob) => Promise<T>} send rejects with a Refusal
 * @returns {Promise<T>}
 */
export async function upload(file, send) {
  try {
    return await send(file);
  } catch (fault) {
    if (/** @type {import("#server").Refusal} */ (fault).error !== "too_large") throw fault;
    const second = await send(file.slice(0, TELLING_BYTES)).then(
      () => null,
      (refusal) => refusal,
    );
    throw WRONG_KIND.includes(second?.details?.problems?.[0]?.code) ? second : fault;
  }
}
