// Telling the players apart.

import { h } from "./dom.js";

/**
 * A player's initials, in the colour of their seat.
 * @param {string[]} players
 * @param {number} seat
 */
export function token(players, seat) {
  return h("span.token", {
    "data-seat": seat % 10,
    "data-initial": initials(players, seat),
    "aria-hidden": true,
  });
}

/**
 * A name, kept from turning its neighbours right-to-left.
 * @param {string} name
 */
export function playerName(name) {
  return h("bdi.name", { title: name }, name);
}

/**
 * The first letter, and where others share it, the first that tells the name from all of theirs.
 * A "Player 3" gets the number, and a seat with no name its own.
 * @param {string[]} players
 * @param {number} seat
 */
export function initials(players, seat) {
  const name = players[seat] ?? "";
  const number = /\d{1,2}$/.exec(name)?.[0];
  if (number || !name) return number ?? String(seat + 1);
  const own = letters(name);
  const alike = players
    .filter((_, other) => other !== seat)
    .map(letters)
    .filter(([first]) => first === own[0]);
  const telling = own.find((letter, index) => alike.every((other) => other[index] !== letter));
  return (own[0] ?? "").toUpperCase() + (alike.length > 0 ? (telling ?? "") : "");
}

/** @param {string} name */
function letters(name) {
  return name.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [...name];
}
