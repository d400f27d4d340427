// Synthesises tones and noise with Web Audio, so there are no sound files to download.

import { readStored, writeStored } from "../../base/storage.js";

const VOLUME = 0.5;
const SILENT = 0.001;

/** @type {AudioContext | null} */
let audio = null;

export function isMuted() {
  return readStored("muted") === true;
}

/** @param {boolean} muted */
export function setMuted(muted) {
  writeStored("muted", muted);
}

/** Starts the audio. Call it on a tap, since browsers allow sound only after one. */
export function wakeAudio() {
  if (isMuted() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or a filter after it
 * @param {{at: number, length: number, loudness: number}} shape in seconds from now
 */
function playSource(context, source, output, { at, length, loudness }) {
  const start = context.currentTime + at;
  const fade = context.createGain();
  fade.gain.setValueAtTime(SILENT, start);
  fade.gain.exponentialRampToValueAtTime(loudness * VOLUME, start + 0.006);
  fade.gain.exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** The audio context if it can be heard. A suspended one would queue sounds up for later. */
function audibleContext() {
  return audio?.state === "running" && !isMuted() && !document.hidden ? audio : null;
}

/**
 * @param {number} pitch in hertz
 * @param {{at?: number, length?: number, loudness?: number, slideTo?: number, wave?: OscillatorType}} [shape]
 */
export function tone(pitch, { at = 0, length = 0.2, loudness = 0.3, slideTo, wave } = {}) {
  const context = audibleContext();
  if (!context) return;
  const source = context.createOscillator();
  source.type = wave ?? "triangle";
  source.frequency.setValueAtTime(pitch, context.currentTime + at);
  source.frequency.exponentialRampToValueAtTime(
    slideTo ?? pitch,
    context.currentTime + at + length,
  );
  playSource(context, source, source, { at, length, loudness });
}

/**
 * A knock, as of bone on wood.
 * @param {number} pitch in hertz
 */
export function clack(pitch, { at = 0, length = 0.06, loudness = 0.9 } = {}) {
  const context = audibleContext();
  if (!context) return;
  const noise = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = context.createBufferSource();
  source.buffer = noise;
  const filter = context.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = pitch;
  filter.Q.value = 3;
  playSource(context, source, source.connect(filter), { at, length, loudness });
}
