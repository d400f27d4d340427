// Checks the layers of the pages' scripts: node scripts/check-layers.js src/emerald_skulls/web/js
//
// A module may import from its own layer and those below. One screen may build on another, but
// two folders never need each other. Dynamic imports and JSDoc type imports count too; Biome's
// own rules don't see the latter. Cycles between single modules are Biome's noImportCycles.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

/** The layers, from the bottom up. */
const LAYERS = ["base", "net", "parts", "screens", "main.js"];

/** Matches `from "./a.js"`, `import "./a.js"` and `import("./a.js")`, in code or in a comment. */
const IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`]+)/g;

const root = process.argv[2];
const modules = readdirSync(root, { recursive: true })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => path.endsWith(".js"));

const imports = modules.flatMap((from) =>
  [...readFileSync(`${root}/${from}`, "utf8").matchAll(IMPORT)].map(([, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
  })),
);

const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

/** A layer's folder, such as "screens/table" or "parts/board". */
const folderOf = (path) => path.split("/").slice(0, 2).join("/");

const isInFolder = (path) => path.split("/").length > 2;

const betweenFolders = imports
  .filter(({ from, to }) => isInFolder(from) && isInFolder(to) && layerOf(from) === layerOf(to))
  .filter(({ from, to }) => folderOf(from) !== folderOf(to));

/** Whether the folder `start` imports the folder `goal`, directly or through others. */
function reaches(start, goal) {
  const reached = new Set([start]);
  for (const folder of reached) {
    for (const { from, to } of betweenFolders) {
      if (folderOf(from) === folder) reached.add(folderOf(to));
    }
  }
  return reached.has(goal);
}

const faults = new Set();
for (const path of modules) {
  if (layerOf(path) < 0) faults.add(`${path}: is in no layer (${LAYERS.join(" < ")})`);
}
for (const { from, to } of imports) {
  if (layerOf(from) >= 0 && layerOf(to) > layerOf(from)) {
    faults.add(`${from}: imports ${to}, which is in a higher layer`);
  }
}
for (const { from, to } of betweenFolders) {
  if (reaches(folderOf(to), folderOf(from))) {
    faults.add(`${from}: imports ${to}, in a cycle of folders`);
  }
}

for (const fault of faults) console.log(fault);
console.log(`Imports against the layers in ${modules.length} modules: ${faults.size}`);
process.exitCode = faults.size > 0 ? 1 : 0;
