// Showing a player: their name, and a coloured token with their initials.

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
 * A player's name. It is isolated, so that a right-to-left name does not reorder the text around it.
 * @param {string} name
 */
export function playerName(name) {
  return h("bdi.name", { title: name }, name);
}

/**
 * Returns one or two characters that tell a player from the others. That is the name's first letter,
 * and if others share it, also the first letter that differs: "An" and "Am" for Ann and Amy.
 * A name that ends in a number gets that number, and an empty name the number of its seat.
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
  const differing = own.find((letter, index) => alike.every((other) => other[index] !== letter));
  return (own[0] ?? "").toUpperCase() + (alike.length > 0 ? (differing ?? "") : "");
}

/** @param {string} name */
function letters(name) {
  return name.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [...name];
}
