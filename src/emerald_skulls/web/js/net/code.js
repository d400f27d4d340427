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
