// Narrows the server's list of placements down to one for each level.

/** @typedef {import("#server").Choice} Choice */
/** @typedef {import("#server").Face} Face */
/** @typedef {Choice & {command: import("#server").PlaceCommand}} Placement */

/**
 * @param {{command: {do: string}}} choice
 * @returns {choice is Placement}
 */
export const isPlacement = (choice) => choice.command.do === "place";

/** @param {Placement} choice */
const size = ({ command }) => command.numbered + command.skulls;

/**
 * Whether a placement has room for all of these dice.
 * @param {Choice} choice
 * @param {Face[]} faces
 */
function takes({ command }, faces) {
  const numbered = faces.filter((face) => face !== "skull");
  return (
    command.do === "place" &&
    numbered.every((face) => face === command.level) &&
    numbered.length <= command.numbered &&
    faces.length - numbered.length <= command.skulls
  );
}

/**
 * @param {Choice[]} choices
 * @param {Face} face
 */
export function isPlaceable(choices, face) {
  return choices.some((choice) => takes(choice, [face]));
}

/**
 * The placements of exactly the chosen dice; with none chosen, each level's fullest.
 * @param {Choice[]} choices
 * @param {Face[]} chosen
 */
export function placementsOf(choices, chosen) {
  const fitting = choices
    .filter(isPlacement)
    .filter((choice) => takes(choice, chosen) && (!chosen.length || size(choice) === chosen.length))
    .sort(
      (a, b) =>
        a.command.level - b.command.level ||
        size(b) - size(a) ||
        (b.gears ?? 0) - (a.gears ?? 0) ||
        a.command.skulls - b.command.skulls,
    );
  return fitting.filter(
    ({ command }, index) => command.level !== fitting[index - 1]?.command.level,
  );
}

/**
 * Choose a die or let it go. A new die pushes out the earlier ones that can't be placed with it.
 * @param {Choice[]} choices
 * @param {Face[]} faces the roll
 * @param {number[]} chosen places in the roll
 * @param {number} tapped
 */
export function toggleDie(choices, faces, chosen, tapped) {
  if (chosen.includes(tapped)) return chosen.filter((place) => place !== tapped);
  const kept = [tapped];
  for (const place of chosen) {
    const together = [...kept, place].map((index) => faces[index]);
    if (choices.some((choice) => takes(choice, together))) kept.push(place);
  }
  return kept;
}
