// Plays the table's sounds, vibrates when this device's player is needed, and adds the mute button.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { addBarGroup } from "../../parts/controls/top-bar.js";
import { chime, soundEvents } from "../../parts/sound/cues.js";
import { isMuted, setMuted, wakeAudio } from "../../parts/sound/synth.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */

/** Milliseconds of buzzing and of rest, in turns. */
const BUZZES = { bet: [40], turn: [90, 60, 90], last_call: [300, 100, 300] };

const SPEAKER = "M3 9v6h4l6 5V4L7 9z";
const WAVES = "M16 9q2.5 3 0 6M18.5 6q5 6 0 12";
const CROSS = "M16 9l6 6m0-6-6 6";

/**
 * Why to alert this device's player, if at all. People who share a device are looking already.
 * @param {ViewModel} model
 * @returns {keyof typeof BUZZES | null}
 */
function reasonToAlert({ mine, gamblers, choices, game, clock, room }) {
  if (mine.length !== 1 || game.seats.length === 1 || room.players[mine[0]].stand_in) return null;
  if (gamblers.length > 0) return "bet";
  if (choices.length > 0 && clock?.kind === "stand_in") return "last_call";
  return choices.length > 0 && game.phase === "buy" ? "turn" : null;
}

/**
 * Whether the page has had a tap or a key. Until then, browsers block sound and vibration, and
 * warn.
 */
function wasTouched() {
  return navigator.userActivation?.hasBeenActive ?? true; // compat: older browsers don't warn
}

/** @param {() => void} redraw */
function muteButton(redraw) {
  function toggle() {
    setMuted(!isMuted());
    wakeAudio();
    chime();
    redraw();
  }
  const label = t("menu.mute");
  const props = { id: "mute", class: "button quiet small", title: label, onclick: toggle };
  return h(
    "button",
    { ...props, "aria-label": label, "aria-pressed": isMuted() },
    h(
      "svg",
      { viewBox: "0 0 24 24", width: 22, height: 22, "aria-hidden": true },
      h("path", { d: SPEAKER, fill: "currentColor" }),
      h("path", {
        d: isMuted() ? CROSS : WAVES,
        fill: "none",
        stroke: "currentColor",
        "stroke-width": 2,
      }),
    ),
  );
}

export function createAlerts() {
  const barGroup = addBarGroup();
  const draw = () => render(barGroup, muteButton(draw));
  const stopTranslating = onLanguageChange(draw);
  /** @type {ReturnType<typeof reasonToAlert>} */
  let called = null;

  draw();
  if (wasTouched()) wakeAudio();
  document.addEventListener("click", wakeAudio);
  return {
    /**
     * @param {ViewModel} model
     * @param {import("#server").TableEvent[]} events
     */
    follow(model, events) {
      soundEvents(model.rules, events);
      const call = reasonToAlert(model);
      if (call && call !== called) {
        chime();
        if (wasTouched()) navigator.vibrate?.(BUZZES[call]); // compat: iPhones have no buzz
      }
      called = call;
    },
    stop() {
      document.removeEventListener("click", wakeAudio);
      stopTranslating();
      barGroup.remove();
    },
  };
}
