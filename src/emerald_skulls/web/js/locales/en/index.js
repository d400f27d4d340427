import app from "./app.js";
import guide from "./guide.js";
import home from "./home.js";
import lobby from "./lobby.js";
import menu from "./menu.js";
import refusals from "./refusals.js";
import rules from "./rules.js";
import standings from "./standings.js";
import table from "./table.js";

export default {
  ...app,
  ...guide,
  ...home,
  ...lobby,
  ...menu,
  ...refusals,
  ...rules,
  ...standings,
  ...table,
};
