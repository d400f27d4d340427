// Checks that a folder's scripts and style sheets work in the oldest browsers of support.js.
//
// A newer feature passes inside @supports, after a declaration of the same property, or where a
// comment on its line or the one above says "compat: " and why older browsers do without it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usedByScripts } from "./scripts.js";
import { usedByStyles } from "./styles.js";
import { lacking } from "./support.js";

const folder = process.argv[2];
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const scripts = paths.filter((path) => path.endsWith(".js"));
const sheets = paths.filter((path) => path.endsWith(".css"));

function isExcused({ path, line }) {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.slice(Math.max(line - 2, 0), line).some((text) => /\/[/*] compat: \w/.test(text));
}

const faults = new Set();
for (const use of [...usedByScripts(scripts), ...sheets.flatMap(usedByStyles)]) {
  const browsers = lacking(use.feature, use.prefixes);
  if (use.error) faults.add(`${use.path}:${use.line}: ${use.error}`);
  else if (browsers.length > 0 && !isExcused(use)) {
    faults.add(`${use.path}:${use.line}: ${use.name} is not in ${browsers.join(", ")}`);
  }
}

for (const fault of faults) console.log(fault);
console.log(`Too new in ${scripts.length} scripts and ${sheets.length} sheets: ${faults.size}`);
process.exitCode = faults.size > 0 ? 1 : 0;
