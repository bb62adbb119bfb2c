// Small pieces of English.

/** @import {Fault, Rules} from "../referee/types.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @param {(string | number)[]} items */
export function listing(items) {
  return LIST.format(items.map(String));
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${plural(number, noun)}`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function plural(number, noun) {
  return number === 1 ? noun : `${noun}s`;
}

/**
 * What a game's points are called.
 * @param {Rules | null | undefined} rules
 */
export function unitOf(rules) {
  return rules?.scoring === "cards" ? "card" : "bullhead";
}

/**
 * The first letter; or the number of a "Player 3", whose neighbours would all share the letter.
 * @param {string} name
 */
export function initialOf(name) {
  const [initial] = /\d{1,2}$/.exec(name) ?? /[\p{L}\p{N}]/u.exec(name) ?? [...name];
  return initial?.toUpperCase() ?? "";
}

/**
 * A fault in a file, with its place there.
 * @param {Fault} fault
 */
export function located({ pointer, message }) {
  return pointer ? `At ${pointer}: ${message}` : message;
}
