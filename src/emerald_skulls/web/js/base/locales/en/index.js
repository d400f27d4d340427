import app from "./app.js";
import betPictures from "./bet-pictures.js";
import pace from "./pace.js";
import refusals from "./refusals.js";
import diceCheck from "./room/dice-check.js";
import ending from "./room/ending.js";
import houseRules from "./room/house-rules.js";
import lobby from "./room/lobby.js";
import menu from "./room/menu.js";
import standings from "./room/standings.js";
import table from "./room/table.js";
import tv from "./room/tv.js";
import club from "./screens/club.js";
import coach from "./screens/coach.js";
import daily from "./screens/daily.js";
import editor from "./screens/editor.js";
import history from "./screens/history.js";
import home from "./screens/home.js";
import night from "./screens/night.js";
import odds from "./screens/odds.js";
import profile from "./screens/profile.js";
import review from "./screens/review.js";
import rules from "./screens/rules.js";
import strategy from "./screens/strategy.js";
import tutorial from "./screens/tutorial.js";
import seats from "./seats.js";

export default {
  ...app,
  ...betPictures,
  ...club,
  ...coach,
  ...daily,
  ...diceCheck,
  ...tutorial,
  ...editor,
  ...ending,
  ...history,
  ...home,
  ...houseRules,
  ...lobby,
  ...menu,
  ...night,
  ...odds,
  ...pace,
  ...profile,
  ...refusals,
  ...review,
  ...rules,
  ...seats,
  ...standings,
  ...strategy,
  ...table,
  ...tv,
};
