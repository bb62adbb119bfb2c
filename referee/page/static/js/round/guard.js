// Keeping an action to the round that it was offered for. Between drawing a button and its tap,
// another tab may have finished, removed or reopened a round.

import { gameAt } from "../store/games.js";
import { announce } from "../store/undo.js";
import { say } from "../ui/words.js";
import { absentFrom } from "./attendance.js";

/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Tells whether two copies of a game have the same sheet and players, and the same rounds open for editing.
 * @param {Game} one
 * @param {Game} other
 */
export function isAtSameRound(one, other) {
  const position = (/** @type {Game} */ { record, table, correcting }) =>
    JSON.stringify([
      record.players,
      record.rounds,
      absentFrom(record, null),
      table.round,
      correcting,
    ]);
  return position(one) === position(other);
}

/**
 * Edits the game unless it has moved on since it was drawn, in which case the page says so.
 * @param {OpenGame} game As it was when the action was offered.
 * @param {(stored: Game) => unknown} edit
 * @param {string | false} [undoMessage] Shown beside an Undo button.
 * @returns {boolean} Whether the edit was made.
 */
export function changeAsOffered(game, edit, undoMessage) {
  const stored = gameAt(game.key);
  if (stored && isAtSameRound(game, stored)) {
    game.change(edit, undoMessage);
    return true;
  }
  announce(game.key, say("The game has changed in another tab, so this was not done."));
  return false;
}
