// What the player has tapped on the way to a move. It is forgotten when the referee asks anew.

import { redraw } from "../ui/redraw.js";

/** @import {Scene} from "./scene.js" */

/**
 * @typedef {object} Selection
 * @property {number[]} cards Their indexes in the hand, in the order that they were tapped.
 * @property {string | null} specialCard The kind that is open.
 * @property {boolean} wantsHint
 */

/** @type {{at: string, selection: Selection} | undefined} */
let current;

/**
 * @param {Scene} scene
 * @returns {Selection}
 */
export function selectionIn(scene) {
  if (current?.at === momentOf(scene)) return current.selection;
  return { cards: [], specialCard: null, wantsHint: false };
}

/**
 * @param {Scene} scene
 * @param {Partial<Selection>} changes
 */
export function select(scene, changes) {
  current = { at: momentOf(scene), selection: { ...selectionIn(scene), ...changes } };
  redraw();
}

/** @param {Scene} scene */
function momentOf({ match, view, phase }) {
  return `${match.seed} ${view.prompt} ${phase}`;
}
