// The top bar's button that gives a big screen's page the whole screen.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { addBarGroup } from "./top-bar.js";

/** @returns {() => void} takes the button away */
export function offerFullScreen() {
  const barGroup = addBarGroup();
  // compat: where it is missing there is no button
  const possible = document.fullscreenEnabled;
  function toggle() {
    // compat: only offered where it is possible
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen(); // compat: likewise
  }
  const props = { class: "button quiet small", onclick: toggle };
  const draw = () => render(barGroup, possible && h("button", props, t("tv.full")));
  const stop = onLanguageChange(draw);
  draw();
  return () => {
    stop();
    barGroup.remove();
  };
}
