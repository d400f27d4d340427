// Prints the interfaces and built-ins that an oldest browser lacks, so a test can delete them.

import { lacking, mdn } from "./support.js";

const OWNERS = { Window: "globalThis", TypedArray: "Int8Array.prototype.__proto__" };

const newer = [];
for (const [owner, feature] of Object.entries({ ...mdn.api, ...mdn.javascript.builtins })) {
  if (lacking(feature).length > 0) newer.push(["globalThis", owner]);
  for (const [member, part] of Object.entries(feature)) {
    if (lacking(part).length === 0) continue;
    // MDN marks an interface's static members, but not a built-in's.
    const name = member.replace(/_static$/, "");
    if (name !== member || !(owner in mdn.api)) newer.push([owner, name]);
    if (name === member) newer.push([OWNERS[owner] ?? `${owner}.prototype`, name]);
  }
}
console.log(JSON.stringify(newer));
