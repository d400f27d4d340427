import app from "./app.js";
import betPictures from "./bet-pictures.js";
import pace from "./pace.js";
import refusals from "./refusals.js";
import club from "./screens/club.js";
import coach from "./screens/coach.js";
import daily from "./screens/daily.js";
import diceCheck from "./screens/dice-check.js";
import editor from "./screens/editor.js";
import ending from "./screens/ending.js";
import history from "./screens/history.js";
import home from "./screens/home.js";
import houseRules from "./screens/house-rules.js";
import lobby from "./screens/lobby.js";
import menu from "./screens/menu.js";
import night from "./screens/night.js";
import odds from "./screens/odds.js";
import profile from "./screens/profile.js";
import review from "./screens/review.js";
import rules from "./screens/rules.js";
import standings from "./screens/standings.js";
import strategy from "./screens/strategy.js";
import table from "./screens/table.js";
import tutorial from "./screens/tutorial.js";
import tv from "./screens/tv.js";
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
