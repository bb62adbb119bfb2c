// Editing the table under Settle a turn: the rows as they were laid out, and the turns since.

import { emptyTable, emptyTurn } from "../store/format.js";
import { say } from "../ui/words.js";
import { changeAsOffered } from "./guard.js";

/** @import {RecordedRound} from "../referee/types.js" */
/** @import {EnteredTurn, Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Returns the index of the round that the table is about: a reopened one, or else the next.
 * @param {Game} game
 */
export function roundOnTable({ table, record }) {
  return table.round ?? record.rounds.length;
}

/** @param {Game} game */
export function tableIsEmpty({ table }) {
  return table.rows.flat().length === 0 && table.turns.every(({ plays }) => plays.length === 0);
}

/**
 * Tells whether this round is on the table from its start, so that its turns can be recorded.
 * @param {Game} game
 * @param {number} index
 */
export function isFollowed(game, index) {
  return !game.table.midRound && !tableIsEmpty(game) && roundOnTable(game) === index;
}

/**
 * Empties the table at the user's request, and offers to undo that.
 * @param {OpenGame} game
 */
export function clearTable(game) {
  changeAsOffered(game, resetTable, say("The table is cleared. The sheet is as it was."));
}

/** @param {Game} game */
export function resetTable(game) {
  game.table = { ...emptyTable(), advised: game.table.advised };
}

/**
 * Tells whether a round can be laid on the table: it is recorded from its start, and there is room.
 * @param {Game} game
 * @param {number} index
 */
export function canReopen(game, index) {
  const { rows, turns, turns_played, marker } = game.record.rounds[index] ?? {};
  return tableIsEmpty(game) && Boolean(rows || turns?.length) && !turns_played && !marker;
}

/**
 * Lays a copy of a round on the table. The sheet keeps the round until the copy replaces it.
 * @param {Game} game
 * @param {number} index
 */
export function reopen(game, index) {
  if (!canReopen(game, index)) return;
  const round = game.record.rounds[index];
  const turns = enteredTurns(round);
  resetTable(game);
  Object.assign(game.table, { round: index, rows: round?.rows ?? [] });
  if (turns.length > 0) Object.assign(game.table, { turns, at: turns.length - 1 });
}

/**
 * @param {RecordedRound | undefined} round
 * @returns {EnteredTurn[]}
 */
function enteredTurns(round) {
  const turns = round?.turns ?? [];
  return turns.map(({ plays, choices }) => ({ plays, choices: choices ?? [], placed: true }));
}

/**
 * Tells whether the reopened round on the table now differs from the one on the sheet.
 * @param {Game} game
 */
export function hasUnsavedCorrection({ table, record }) {
  if (table.round === null) return false;
  const round = record.rounds[table.round];
  const content = (/** @type {EnteredTurn[]} */ turns) =>
    turns.filter(({ plays }) => plays.length > 0).map(({ plays, choices }) => [plays, choices]);
  const onTable = [table.rows, content(table.turns)];
  const onSheet = [round?.rows ?? [], content(enteredTurns(round))];
  return JSON.stringify(onTable) !== JSON.stringify(onSheet);
}

/**
 * Shows a turn, which may be a new one. The turns after it stay.
 * @param {OpenGame} game
 * @param {number} index
 */
export function showTurn(game, index) {
  changeAsOffered(game, ({ table }) => {
    table.at = Math.min(index, table.turns.length);
    table.turns[table.at] ??= emptyTurn();
  });
}

/**
 * Edits a turn, and shows it.
 * @param {OpenGame} game
 * @param {number} index
 * @param {(turn: EnteredTurn) => unknown} edit
 * @param {string} [undoMessage]
 */
export function changeTurn(game, index, edit, undoMessage) {
  const editTable = (/** @type {Game} */ { table }) => {
    const turn = table.turns[index];
    if (!turn) return;
    table.at = index;
    edit(turn);
  };
  changeAsOffered(game, editTable, undoMessage);
}
