import app from "./app.js";
import coach from "./coach.js";
import dice from "./dice.js";
import guide from "./guide.js";
import history from "./history.js";
import home from "./home.js";
import house from "./house.js";
import lobby from "./lobby.js";
import menu from "./menu.js";
import odds from "./odds.js";
import refusals from "./refusals.js";
import rules from "./rules.js";
import standings from "./standings.js";
import strategy from "./strategy.js";
import table from "./table.js";
import tv from "./tv.js";

export default {
  ...app,
  ...coach,
  ...dice,
  ...guide,
  ...history,
  ...home,
  ...house,
  ...lobby,
  ...menu,
  ...odds,
  ...refusals,
  ...rules,
  ...standings,
  ...strategy,
  ...table,
  ...tv,
};
