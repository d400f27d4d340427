// Draws a goblin's head, for the portraits and the markers.

import { h } from "../../base/dom.js";

const SKINS = ["#7fb241", "#5c9e58", "#9db24a", "#4f9a72"];

/** A hat for each goblin. */
const HATS = [
  "M21 22 19 6l8 7 5-10 5 10 8-7-2 16z",
  "M15 23q17-6 34 0l-1-4-6-1 1-15H21l1 15-6 1z",
  "M17 26c0-19 30-19 30 0q-15-6-30 0zm29-5 10-7-1 10z",
  "M13 25q19-7 38 0l-8-6L38 5 49 3Q28-5 21 19z",
  "M27 21 23 7l6 5 3-11 3 11 6-5-4 14z",
  "M17 24C8 6 54 2 52 18q-1 4-6 5-14-5-29 1z",
  "M10 21q10-2 14-12 8-5 16 0 4 10 14 12-22 6-44 0z",
  "M18 24Q8 18 12 5q3 9 10 10 10-8 20 0 7-1 10-10 4 13-6 19-14-4-28 0z",
];
const HORNS = "M20 24Q10 14 17 2q1 11 11 15zM44 24Q54 14 47 2q-1 11-11 15z";

const EARS = "M20 28Q10 26 1 18q2 20 19 23zM44 28q10-2 19-10-2 20-19 23z";
const HEAD = "M32 15c-11 0-16 8-15 19 0 12 7 21 15 21s15-9 15-21c1-11-4-19-15-19z";
const EYES = "M20 29l9 3c-1 6-10 5-9-3zM44 29l-9 3c1 6 10 5 9-3z";
const CREASES = "M7 26q5 8 11 9M57 26q-5 8-11 9M25.5 31v3M38.5 31v3M31 34q-4 8 1 8t1-8";
const MOUTH = "M22 42q10 6 20 0-2 9-10 9t-10-9z";
const TUSKS = "M25 49l1-7 3 8zM39 49l-1-7-3 8z";

/** @type {number[]} each seat's goblin, at the table on show */
let cast = [];

/**
 * Says which goblin each seat has. Otherwise a seat has the goblin with its own number.
 * @param {number[]} goblins
 */
export function castGoblins(goblins) {
  cast = goblins;
}

/**
 * The paths of a seat's head, in a square of 64.
 * @param {number} seat
 * @param {{hat: string, tin?: boolean, horned?: boolean}} looks `hat` is a colour
 */
export function goblinHead(seat, { hat, tin = false, horned = false }) {
  const number = cast[seat] ?? seat;
  const flesh = horned ? "#b8463a" : SKINS[number % SKINS.length];
  const skin = tin ? "#8fa8a0" : flesh;
  /** @param {string} d @param {string} fill */
  const part = (d, fill) => h("path", { d, fill });
  return [
    part(EARS, skin),
    part(HEAD, skin),
    part(EYES, tin ? "#8fffd0" : "#ffe36b"),
    part(CREASES, "none"),
    part(MOUTH, "#2a0f0a"),
    part(TUSKS, "#fff6dc"),
    horned ? part(HORNS, "#ecdcb0") : part(HATS[number % HATS.length], hat),
  ];
}
