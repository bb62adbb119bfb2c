// A game that is here, and also in an opened file with something else on its sheet.

import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { description } from "./description.js";

/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Shows the two versions one beside the other.
 * @param {Game} here
 * @param {Game} inFile
 */
export function bothVersions(here, inFile) {
  const version = (/** @type {string} */ title, /** @type {Game} */ game) =>
    h("div.version", { key: title }, h("h3", {}, title), description(game));
  return h("div.compared", {}, version(say("Here"), here), version(say("In the file"), inFile));
}

/**
 * Replaces the game's sheet, and whatever was being entered, with the file's. It can be undone.
 * @param {OpenGame} here
 * @param {Game} inFile
 */
export function takeVersion(here, { record, next, corrections, correcting, table }) {
  here.change(
    (stored) => Object.assign(stored, { record, next, corrections, correcting, table }),
    say("The game is replaced by the file's version."),
  );
}
