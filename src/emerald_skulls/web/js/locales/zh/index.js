import app from "./app.js";
import home from "./home.js";
import lobby from "./lobby.js";
import refusals from "./refusals.js";
import rules from "./rules.js";
import standings from "./standings.js";
import table from "./table.js";

export default { ...app, ...home, ...lobby, ...refusals, ...rules, ...standings, ...table };
