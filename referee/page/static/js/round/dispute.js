// A dispute is a table without a game. It is stored in the shape of a game, so that the table's
// screen and pickers work on it, but under a key of its own, so that it is never listed or counted.

import { emptyTable } from "../store/format.js";
import { gameAt, newGame } from "../store/games.js";
import { isJunior } from "../store/records.js";
import { write } from "../store/storage.js";
import { say } from "../ui/words.js";

/** @import {Step, Way} from "../referee/types.js" */
/** @import {Game, Table} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

const KEY = "referee.dispute";

export function currentDispute() {
  return gameAt(KEY);
}

/** @param {OpenGame} game */
export function isDispute(game) {
  return game.key === KEY;
}

/**
 * Stores an empty dispute in place of the last one.
 * @param {Way} way
 * @param {number} playerCount
 */
export function storeDispute(way, playerCount) {
  const dispute = newGame({ format: 1, players: [], rounds: [] });
  resetDispute(dispute, way, playerCount);
  write(KEY, JSON.stringify(dispute));
}

/**
 * Empties a dispute's table, and sets its rules and its numbered players.
 * @param {Game} dispute
 * @param {Way} way
 * @param {number} playerCount
 */
export function resetDispute(dispute, { game, rules }, playerCount) {
  const players = Array.from({ length: playerCount }, (_, seat) => numberedPlayer(seat));
  dispute.record = { format: 1, game, rules, players, rounds: [] };
  dispute.table = { ...emptyTable(), midRound: true };
  // Without variants, the rows' last cards are enough for the referee to say where a card goes,
  // so the other cards are asked for only in that row. A variant may look at any of them.
  if (!isJunior({ game }) && !rules?.variants?.length) dispute.table.completeRows = [];
}

/** @param {number} seat */
export function numberedPlayer(seat) {
  return say("Player {number}", { number: seat + 1 });
}

/**
 * Tells whether only a row's last card has been asked for.
 * @param {Table} table
 * @param {number} index
 */
export function isPartialRow({ completeRows }, index) {
  return completeRows !== undefined && !completeRows.includes(index);
}

/**
 * Returns the first step that goes to a partial row. What happens there is not known yet.
 * @param {Table} table
 * @param {Step[]} steps
 */
export function firstUncertainStep(table, steps) {
  return steps.find(({ row }) => isPartialRow(table, row - 1));
}
